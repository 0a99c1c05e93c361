map-key-barrier = Граница закрыта
map-key-link = Проход по суше
map-key-ridge = Горы
map-key-route = Морской путь
map-picture-left-out = Карта показана без картинки. { $cause }
