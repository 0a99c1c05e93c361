## News of a barbarian unit that has no name

fact-rome-mustered-nameless = В провинции { $province } появился новый отряд варваров ({ $people }).
fact-rome-plundered-nameless = Отряд варваров ({ $people }) грабит провинцию { $province }.
fact-rome-retreated-nameless = Отряд варваров ({ $people }) отступает в провинцию { $to }.
fact-rome-disbanded-nameless = Отряд варваров ({ $people }) { $cause ->
    [lot] погиб в бою
    [cornered] погиб: отступать некуда
   *[decree] распущен
}.

## The page

acta-issue = Выпуск { $number }
acta-section-war = Война
acta-section-senate = В Сенате
acta-section-forum = На форуме
acta-section-abroad = У соседей
acta-section-works = Стройки
acta-section-army = В легионах
acta-section-latest = В последний час: цикл { $cycle }
acta-section-today = Республика сегодня

## Parts of sentences. A name never declines: it is a subject, or follows a dash, a colon or a word such as
## «провинция». Verbs are in the present, which has no gender, and none agrees with one people, whose name may be
## singular or plural. `$v` picks one of three wordings.

acta-and = { $most } и { $last }
acta-number = { $count ->
    [3] три
    [4] четыре
    [5] пять
    [6] шесть
    [7] семь
    [8] восемь
    [9] девять
    [10] десять
   *[other] { $count }
}
acta-unit-name = «{ $name }»
# A name that holds one of these words, in lower case, stands alone.
acta-legions-words = легион легионы
acta-warbands-words = отряд отряды
acta-unit-alone = { $unit }
acta-legions = { $count ->
    [1] легион
   *[other] легионы
} { $units }
acta-warbands = { $count ->
    [1] отряд
   *[other] отряды
} { $units }
acta-nameless = { $count ->
    [1] один отряд
    [2] два отряда
    [one] { $word } отряд
    [few] { $word } отряда
   *[other] { $word } отрядов
}
acta-whose = { $force } ({ $people })

## War

acta-rebellion-head = { $v ->
    [0] Мятеж! { $senator } идёт против Сената
    [1] { $senator } поднимает оружие на Республику
   *[2] Гражданская война: { $senator } бросает вызов Сенату
}
acta-rebellion = { $count ->
    [0] { $senator } отказывается повиноваться отцам-сенаторам, но ни один легион к мятежу не примыкает.
   *[other] { $v ->
        [0] Случилось то, чего боялись: { $senator } отказывается повиноваться отцам-сенаторам. Под знамёна мятежа { $count ->
            [1] встаёт
           *[other] встают
        } { $force }.
        [1] Присяга забыта. { $senator } больше не признаёт власти Сената и уводит за собой { $force }.
       *[2] Римляне идут на римлян. Во главе мятежа — { $senator }; от Республики { $count ->
            [1] отпадает
           *[other] отпадают
        } { $force }.
    }
} { $v ->
    [0] Город ждёт, что ответит Сенат.
    [1] Консулам пора вспомнить о своём долге.
   *[2] Да хранят боги Рим.
}
acta-amnesty-head = { $v ->
    [0] Мятежники прощены
    [1] Гражданской войне конец
   *[2] Мир между римлянами
}
acta-amnesty = Объявлена амнистия. { $sides } снова едины: легионы и земли мятежников возвращаются под власть Сената.
acta-usurpation-head = { $v ->
    [0] Мятеж торжествует
    [1] Победа за мятежниками
   *[2] У Рима новые хозяева
}
acta-usurpation = Гражданская война окончена победой восставших. { $sides } отныне одно государство.
acta-assault-head = { $v ->
    [0] { $province }: { $great ->
        [yes] великая битва выиграна натиском
       *[no] защитники разбиты
    }
    [1] { $led ->
        [0] { $province }: оборона сломлена
        [1] { $generals } побеждает в провинции { $province }
       *[other] { $generals } побеждают в провинции { $province }
    }
   *[2] { $great ->
        [yes] Великая битва
       *[no] Сражение
    } за провинцию { $province }
}
acta-assault = { $v ->
    [0] { $first } и { $second } сходятся в бою, и оборона не выдерживает натиска. Победитель — { $first }.
    [1] Наступление удаётся. Победившая сторона — { $first }, разбитая — { $second }.
   *[2] { $first } и { $second } решают спор оружием. Поле боя остаётся за нападающими: победитель — { $first }.
}
acta-defence-head = { $v ->
    [0] { $province }: натиск отбит
    [1] { $led ->
        [0] { $province }: оборона выстояла
        [1] { $generals } отражает удар в провинции { $province }
       *[other] { $generals } отражают удар в провинции { $province }
    }
   *[2] { $great ->
        [yes] Великая битва
       *[no] Бой
    } в провинции { $province }: защитники стоят насмерть
}
acta-defence = { $v ->
    [0] { $second } и { $first } сходятся в бою, но сломить защитников не удаётся. Победитель — { $first }.
    [1] Наступление захлёбывается. Победившая сторона — { $first }, разбитая — { $second }.
   *[2] { $second } и { $first } решают спор оружием. Поле боя остаётся за обороной: победитель — { $first }.
}
acta-draw-head = { $v ->
    [0] { $province }: битва без победителя
    [1] Ничья в провинции { $province }
   *[2] { $province }: силы равны
}
acta-draw = { $v ->
    [0] { $first } и { $second } бьются до темноты, но верха не берёт никто.
    [1] { $first } и { $second } меряются силами — и ничего не решают.
   *[2] Боги не выбрали победителя: { $first } и { $second } остаются при своих.
}
acta-fighting-head = { $v ->
    [0] { $province }: идёт сражение
    [1] Войска сошлись в провинции { $province }
   *[2] { $province }: ждём гонца
}
acta-fighting = { $v ->
    [0] { $first } и { $second } стоят лицом к лицу; исход ещё не решён.
    [1] { $first } и { $second } вступают в бой. Чья возьмёт, пока неизвестно.
   *[2] { $first } и { $second } уже скрестили оружие, но вестей о победе нет.
}
acta-standoff-head = { $v ->
    [0] { $province }: обошлось без боя
    [1] Битва в провинции { $province } не состоялась
   *[2] { $province }: мечи остались в ножнах
}
acta-standoff = { $first } и { $second } сходятся для битвы, но до решающей схватки дело не доходит.
acta-army-attacker = { $v ->
    [0] В наступление { $count ->
        [1] идёт
       *[other] идут
    }
    [1] Удар { $count ->
        [1] наносит
       *[other] наносят
    }
   *[2] { $count ->
        [1] Атакует
       *[other] Атакуют
    }
} { $force }{ $led ->
    [0] {""}
    [1] ; командует { $generals }
   *[other] ; командуют { $generals }
}.
acta-army-defender = { $v ->
    [0] Оборону { $count ->
        [1] держит
       *[other] держат
    }
    [1] Навстречу { $count ->
        [1] выходит
       *[other] выходят
    }
   *[2] Путь { $count ->
        [1] преграждает
       *[other] преграждают
    }
} { $force }{ $led ->
    [0] {""}
   *[other] ; во главе — { $generals }
}.
acta-lost-lot = { $v ->
    [0] С поля боя не { $count ->
        [1] вернётся
       *[other] вернутся
    }
    [1] В сече { $count ->
        [1] гибнет
       *[other] гибнут
    }
   *[2] Битва уносит
} { $force }.
acta-lost-cornered = Не найдя пути к отступлению, { $count ->
    [1] гибнет
   *[other] гибнут
} { $force }.
acta-retreat = { $v ->
    [0] В провинцию { $province } { $count ->
        [1] отходит
       *[other] отходят
    }
    [1] В провинцию { $province } { $count ->
        [1] отступает
       *[other] отступают
    }
   *[2] В провинции { $province } { $count ->
        [1] укрывается
       *[other] укрываются
    }
} { $force }.
acta-taken = { $rome ->
    [yes] { $v ->
        [0] Провинция { $province } переходит под власть Республики
        [1] Отныне { $province } — римская земля
       *[2] Над провинцией { $province } подняты римские орлы
    }
   *[no] { $v ->
        [0] Новый хозяин провинции { $province } — { $people }
        [1] Провинция { $province } меняет хозяина: теперь это { $people }
       *[2] У провинции { $province } новый владелец — { $people }
    }
}.
acta-conquest-head = { $v ->
    [0] { $count ->
        [1] Провинция { $provinces } — наша!
       *[other] Республика прирастает землями
    }
    [1] Орлы в { $count ->
        [1] провинции { $provinces }
       *[other] новых провинциях
    }
   *[2] Границы Республики раздвинуты
}
acta-conquest = { $v ->
    [0] Под власть Рима { $count ->
        [1] переходит провинция
       *[other] переходят провинции
    }
    [1] Не встретив сопротивления, римляне занимают { $count ->
        [1] провинцию
       *[other] провинции
    }
   *[2] Без единой битвы Рим получает { $count ->
        [1] провинцию
       *[other] провинции
    }
} { $provinces }.{ $led ->
    [0] {""}
    [1] {" "}Поход ведёт { $generals }.
   *[other] {" "}Поход ведут { $generals }.
}
acta-invasion-head = { $v ->
    [0] { $count ->
        [1] Провинция { $provinces } захвачена
       *[other] { $people }: новые захваты
    }
    [1] { $count ->
        [1] { $provinces }: смена власти
       *[other] { $people }: граница сдвинута
    }
   *[2] { $people }: поход без боя
}
acta-invasion = { $v ->
    [0] Без сопротивления { $count ->
        [1] сдаётся провинция
       *[other] сдаются провинции
    } { $provinces }.
    [1] Защищать { $count ->
        [1] провинцию
       *[other] провинции
    } { $provinces } оказалось некому.
   *[2] Чужое войско занимает { $count ->
        [1] провинцию
       *[other] провинции
    } { $provinces }.
} Новый хозяин — { $people }.{ $led ->
    [0] {""}
    [1] {" "}Поход ведёт { $generals }.
   *[other] {" "}Поход ведут { $generals }.
}
acta-marchers = { $v ->
    [0] Туда { $count ->
        [1] вступает
       *[other] вступают
    }
    [1] В походе { $count ->
        [1] участвует
       *[other] участвуют
    }
   *[2] Туда { $count ->
        [1] входит
       *[other] входят
    }
} { $force }.
acta-losers = { $count ->
    [1] Прежний владелец
   *[other] Прежние владельцы
} — { $peoples }.
acta-plunder-head = { $v ->
    [0] { $count ->
        [1] Провинция { $provinces } разграблена
       *[other] Провинции разграблены
    }
    [1] { $count ->
        [1] { $provinces }: дым и пепел
       *[other] Дым и пепел
    }
   *[2] Горе побеждённым
}
acta-plunder = { $v ->
    [0] { $count ->
        [1] Провинцию
       *[other] Провинции
    } { $provinces } { $units ->
        [1] разоряет
       *[other] разоряют
    }
    [1] В { $count ->
        [1] провинции
       *[other] провинциях
    } { $provinces } { $units ->
        [1] собирает
       *[other] собирают
    } добычу
   *[2] По { $count ->
        [1] провинции
       *[other] провинциям
    } { $provinces } огнём и мечом { $units ->
        [1] проходит
       *[other] проходят
    }
} { $force }{ $led ->
    [0] {""}
    [1] ; командует { $generals }
   *[other] ; командуют { $generals }
}. { $v ->
    [0] Всё, что там строили, придётся строить заново.
    [1] Жителям остаётся считать убытки.
   *[2] Оправятся там не скоро.
}
acta-muster-head = { $v ->
    [0] { $people }: войско растёт
    [1] { $people }: новые силы
   *[2] { $people }: сбор под знамёна
}
acta-muster = { $v ->
    [0] Купцы рассказывают
    [1] Лазутчики доносят
   *[2] Пишут с границы
}: в { $count ->
    [1] провинции
   *[other] провинциях
} { $provinces } { $units ->
    [1] появляется
   *[other] появляются
} { $force }.
acta-muster-rest-head = Вооружаются и другие
acta-muster-line = { $people }: { $force } ({ $provinces }).
acta-alliance-head = { $v ->
    [0] { $sides } заключают союз
    [1] { $sides } — союзники
   *[2] Новый союз: { $sides }
}
acta-alliance = { $v ->
    [0] Клятвы принесены, договор скреплён.
    [1] Послы договорились: воевать друг с другом стороны не станут.
   *[2] Вчерашние противники подают друг другу руки.
}
acta-rupture-head = { $v ->
    [0] { $sides } снова враги
    [1] Союзу конец: { $sides }
   *[2] { $sides } разрывают договор
}
acta-rupture = { $v ->
    [0] Союз расторгнут, клятвы забыты.
    [1] Послы отозваны, слово за оружием.
   *[2] Дружба оказалась недолговечной.
}

## The Senate

acta-law-head = { $short ->
    [yes] { $v ->
        [0] Принят закон: «{ $text }»
        [1] Сенат решил: «{ $text }»
       *[2] «{ $text }» — решено
    }
   *[no] { $v ->
        [0] Принят новый закон
        [1] Сенат сказал своё слово
       *[2] Отцы-сенаторы постановили
    }
}
acta-law = { $short ->
    [yes] { $v ->
        [0] Отцы-сенаторы дают согласие.
        [1] Прения окончены, предложение одобрено.
       *[2] Предложение получает силу закона.
    }
   *[no] { $v ->
        [0] Постановление гласит
        [1] Вот что одобрено в курии
       *[2] Силу закона получает предложение
    }: «{ $text }».
}
acta-law-rest-head = Приняты также
acta-law-line = «{ $text }» ({ $votes }{ $repealed ->
    [yes] ; уже отменён
   *[no] {""}
}).
acta-defeat-head = { $v ->
    [0] Сенат говорит «нет»
    [1] Предложение отклонено
   *[2] Закону не бывать
}
acta-defeat = { $v ->
    [0] Не проходит предложение
    [1] Курия отвергает предложение
   *[2] Поддержки не хватило предложению
} «{ $text }».
acta-defeat-rest-head = Отклонены также
acta-defeat-line = «{ $text }» ({ $votes }).
acta-veto-head = { $v ->
    [0] { $senator } налагает вето
    [1] Вето!
   *[2] { $senator }: «Запрещаю!»
}
acta-veto = { $v ->
    [0] Вопрос «{ $text }» закрыт без голосования.
    [1] { $senator } останавливает обсуждение вопроса «{ $text }».
   *[2] Одного слова довольно: вопрос «{ $text }» снят с голосования.
}
acta-veto-rest-head = И снова вето
acta-veto-line = { $senator }: «{ $text }».
acta-repeal-head = { $v ->
    [0] Закон отменён
    [1] Сенат передумал
   *[2] Одним законом меньше
}
acta-repeal = { $v ->
    [0] Утрачивает силу закон
    [1] Больше не действует закон
   *[2] Из свода вычеркнут закон
} «{ $text }».
acta-short-lived = Принят он был в этом же цикле ({ $votes }).
acta-repeal-rest-head = Отменены также
acta-repeal-line = «{ $text }».
acta-mover = { $v ->
    [0] Предложение вносит { $senator }
    [1] Автор предложения — { $senator }
   *[2] С предложением выступает { $senator }
}.
acta-votes = { $v ->
    [0] Голоса
    [1] Итог голосования
   *[2] Счёт голосов
}: { $votes }.
acta-hands = Голосовали поднятием рук, без подсчёта.
acta-majority = Требовалось { $majority ->
    [two_thirds] большинство в две трети
   *[other] абсолютное большинство
}.
acta-since-repealed = Впрочем, закон уже отменён.
acta-election-of = Выборы: { $office }
acta-election-head = { $count ->
    [1] { $v ->
        [0] { $winners } — { $office }
        [1] { $winners } побеждает на выборах
       *[2] Сенат выбрал: { $office } — { $winners }
    }
   *[other] { $v ->
        [0] Выборы состоялись
        [1] Сенат назвал избранников
       *[2] Должность «{ $office }»: выбор сделан
    }
}
acta-election = { $v ->
    [0] Должность «{ $office }» { $count ->
        [1] получает
       *[other] получают
    }
    [1] На выборах на должность «{ $office }» { $count ->
        [1] верх берёт
       *[other] верх берут
    }
   *[2] В должность { $count ->
        [1] вступает
       *[other] вступают
    }
} { $winners }.
acta-election-rest-head = Другие выборы
acta-election-line = Должность «{ $office }» { $count ->
    [1] получает
   *[other] получают
} { $winners }.
acta-deadlock-head = { $v ->
    [0] Выборы без победителя
    [1] Сенат не смог выбрать
   *[2] Никто не избран
}
acta-deadlock = Голосование о должности «{ $office }» не выявило победителя.
acta-poll = { $senator } — { $votes }
acta-by-lot = Равенство голосов разрешил жребий.
acta-proclamation-head = { $v ->
    [0] Слушайте, квириты!
    [1] Объявлено на форуме
   *[2] Глашатай возвещает
}
acta-proclamation = { $text }
acta-quota-head = { $v ->
    [0] Сенат зовёт к оружию
    [1] Объявлен набор
   *[2] Республике нужны солдаты
}
acta-quota = { $v ->
    [0] Эдилам разрешено набрать
    [1] Сенат постановляет собрать
   *[2] Решено поставить под знамёна
} { $count ->
    [1] один легион
    [2] два легиона
    [one] { $word } легион
    [few] { $word } легиона
   *[other] { $word } легионов
}.
acta-offices-head = { $v ->
    [0] Перемены в магистратурах
    [1] Кто при должности
   *[2] Дела сданы и приняты
}
acta-takes-office = { $senators } { $count ->
    [1] { $v ->
        [0] вступает в
        [1] принимает
       *[2] получает
    }
   *[other] { $v ->
        [0] вступают в
        [1] принимают
       *[2] получают
    }
} должность «{ $office }».
acta-leaves-office = { $senators } { $count ->
    [1] оставляет
   *[other] оставляют
} должность «{ $office }».
acta-governors-head = { $v ->
    [0] Кто правит провинциями
    [1] Вести из наместничеств
   *[2] Перемены в провинциях
}
acta-post = { $senator } ({ $province })
acta-governors-named = Наместничество { $count ->
    [1] принимает
   *[other] принимают
} { $posts }.
acta-governors-left = Дела { $count ->
    [1] сдаёт
   *[other] сдают
} { $posts }.

## At home

acta-works-head = { $senator } { $what ->
    [road] { $count ->
        [1] { $v ->
            [0] прокладывает дорогу
            [1] мостит дорогу
           *[2] открывает дорогу
        }
       *[other] { $v ->
            [0] прокладывает дороги
            [1] мостит дороги
           *[2] открывает дороги
        }
    }
    [fort] { $v ->
        [0] возводит стены
        [1] крепит оборону
       *[2] строит укрепления
    }
    [level] { $v ->
        [0] поднимает хозяйство
        [1] заботится о процветании
       *[2] берётся за благоустройство
    }
   *[other] { $v ->
        [0] строит с размахом
        [1] не жалеет камня
       *[2] ведёт стройку за стройкой
    }
}
acta-works = { $v ->
    [0] Работы окончены
    [1] Вот что сделано
   *[2] Строители сдают работу
}: { $works }.
acta-works-road = { $count ->
    [1] дорога в провинции { $provinces }
    [2] две дороги ({ $provinces })
    [one] { $word } дорога ({ $provinces })
    [few] { $word } дороги ({ $provinces })
   *[other] { $word } дорог ({ $provinces })
}
acta-works-fort = { $count ->
    [1] крепость в провинции { $provinces }
    [2] две крепости ({ $provinces })
    [one] { $word } крепость ({ $provinces })
    [few] { $word } крепости ({ $provinces })
   *[other] { $word } крепостей ({ $provinces })
}
acta-works-level = новый уровень развития в { $count ->
    [1] провинции
   *[other] провинциях
} { $provinces }
acta-works-rest-head = Строят и другие
acta-works-line = { $senator }: { $works }.
acta-levy-head = { $v ->
    [0] { $senator } набирает { $count ->
        [1] легион
       *[other] легионы
    }
    [1] { $count ->
        [1] Новый легион
       *[other] Новые легионы
    }
   *[2] Пополнение в войсках
}
acta-levy = { $v ->
    [0] В { $places ->
        [1] провинции
       *[other] провинциях
    } { $provinces } { $count ->
        [1] приносит
       *[other] приносят
    } присягу { $force }.
    [1] { $senator } собирает в { $places ->
        [1] провинции
       *[other] провинциях
    } { $provinces } { $force }.
   *[2] В строй { $count ->
        [1] встаёт
       *[other] встают
    } { $force }. Набор в { $places ->
        [1] провинции
       *[other] провинциях
    } { $provinces } проводит { $senator }.
}
acta-levy-rest-head = Набор продолжается
acta-levy-line = { $senator } собирает { $force } ({ $provinces }).
acta-commands-head = { $v ->
    [0] Кому вверены орлы
    [1] Назначения в войсках
   *[2] Полководцы принимают войска
}
acta-takes = { $senator } { $v ->
    [0] принимает
    [1] получает под начало
   *[2] возглавляет
} { $force }.
acta-discharge-head = { $v ->
    [0] Солдаты идут по домам
    [1] Знамёна свёрнуты
   *[2] Служба окончена
}
acta-discharge = Службу { $count ->
    [1] заканчивает
   *[other] заканчивают
} { $force }.
acta-market-head = { $trend ->
    [up] { $v ->
        [0] Всё дорожает
        [1] Цены растут
       *[2] Готовьте кошельки
    }
    [down] { $v ->
        [0] Цены падают
        [1] Жить стало дешевле
       *[2] Радость покупателям
    }
   *[other] { $v ->
        [0] Вести с рынка
        [1] Что почём
       *[2] Новое у торговцев
    }
}
acta-price = { $item }: { $amount } вместо { $before }.
acta-notices-head = К сведению граждан
acta-quiet-head = { $v ->
    [0] В Риме всё спокойно
    [1] Тишина на семи холмах
   *[2] Гонцы сидят без дела
}
acta-quiet = { $v ->
    [0] Ни битв, ни новых законов, ни знамений. Глашатаи берегут голос, а граждане гадают, надолго ли это.
    [1] Летописцу нечего записать: с границ нет вестей, из курии — постановлений. Старики говорят, что так бывает перед грозой.
   *[2] Дороги пусты, на форуме судачат о погоде. Всякий, кто желает попасть в следующий выпуск, знает, что делать.
}
acta-republic-head = Держава и магистраты
acta-republic = У Рима { $provinces } { $provinces ->
    [one] провинция
    [few] провинции
   *[other] провинций
} и { $legions } { $legions ->
    [one] легион
    [few] легиона
   *[other] легионов
}.
acta-magistrates = На службе Республики — { $offices }.
acta-holders = { $count ->
    [1] { $office } { $senators }
   *[other] { $key ->
        [consul] консулы { $senators }
        [aedile] эдилы { $senators }
        [praetor] преторы { $senators }
        [quaestor] квесторы { $senators }
        [censor] цензоры { $senators }
        [tribune] трибуны { $senators }
        [dictator] диктаторы { $senators }
       *[invented] { $senators } ({ $office })
    }
}
acta-armies-head = Полководцы
acta-leads = { $senator } { $v ->
    [0] ведёт
    [1] возглавляет
   *[2] держит под началом
} { $force }.
acta-enemies-head = Кого опасаться
acta-enemies = Самые сильные противники Рима — { $hosts }.
acta-host = { $people } ({ $count } { $count ->
    [one] отряд
    [few] отряда
   *[other] отрядов
})

## The editor

acta-outdated = Ваших правок не вошло в выпуск: { $count }. События с тех пор изменились или отменены — загляните в «Править выпуск».
acta-edit = Править выпуск…
acta-editor-title = Вестник, выпуск { $number }
acta-editor-hint = Снимите галочку, чтобы вычеркнуть заметку. Правки сохраняются сами.
acta-editor-headline = Заголовок
acta-editor-text = Текст
acta-editor-add = Своя заметка
acta-editor-new = Новая заметка
acta-editor-lead = Сделать главной
acta-editor-restore = Вернуть исходный текст
acta-editor-remove = Удалить
acta-editor-keep = Мой текст верен
acta-editor-done = Готово
acta-editor-changed = После вашей правки события изменились, поэтому в печать пойдёт не ваш текст, а этот: { $text }
acta-editor-gone = Этого события больше нет, и заметка не печатается. Она вернётся, если вернуть запись.
