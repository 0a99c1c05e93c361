log-private = Закрытая запись
