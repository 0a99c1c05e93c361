## A post's printed page. A variable that is named after another message is filled with it: quote buttons only so.

papers-group-posts = Для помощников
handout-lesson-till = Ваш пост: касса
handout-lesson-map = Ваш пост: карта
handout-lesson-battles = Ваш пост: битвы
handout-lesson-chair = Ваш пост: председатель
lesson-print = Памятка
lesson-cli-post = Для posts — памятка только этого поста: till, map, battles или chair.
lesson-subtitle = На картинке выдуманный пример. Цены и правила — этой игры, на цикл { $cycle }; если они изменятся, верьте экрану.
lesson-section-job = Обычный порядок
lesson-section-also = Время от времени
lesson-section-trouble = Вопросы, отказы и ошибки
lesson-section-phone = С телефона
lesson-section-rules = Правила этой игры
lesson-quoted = «{ $text }»
lesson-name = Заполните поле «{ $operator-placeholder }». Рядом — «{ $practice-start }»: там можно пробовать без вреда для игры.
lesson-refusal = Отказ? Прочтите игроку причину: она красная. Если он настаивает, нажмите «{ $post-pass-on }» и зовите следующего.
lesson-slip = Ошиблись? Сразу нажмите «{ $post-take-back }», затем «{ $post-take-back-yes }». Так отменяется только ваша последняя запись; с более ранней — к организатору.

lesson-till-examples = дорога { $province }; снабжение { $legion }; легион { $province }
lesson-till-payer = Справа, в поле «{ $desk-till-payer }», впишите того, кто у кассы, и нажмите Enter. «{ $desk-till-account }» — чьи это деньги: обычно его, даже если покупка для другого, а у эдила — казны. Деньги чужие? Впишите туда их хозяина.
lesson-till-add = Впишите покупку: { $examples }. Проверьте выделенную строку и нажмите Enter. Так с каждой покупкой.{ $wares ->
    [yes] {" "}У товаров есть и кнопки.
   *[no] {""}
} Крестик убирает строку.
lesson-till-total = Назовите сумму. Скидка в ней уже учтена.
lesson-till-coins = Заполните «{ $desk-till-tendered }» — увидите сдачу.
lesson-till-sell = Нажмите «{ $desk-till-take }». Монеты убирайте, когда экран подтвердит продажу. Если кнопка сменилась на «{ $desk-till-confirm-key }», прочтите почему и нажмите снова.
lesson-till-payouts = Кому выдать и с кого взять — на этой вкладке: рассчитайтесь и поставьте галочку. Со счёта на счёт — «{ $order-transfer }». Игрок отошёл — «{ $desk-till-park-key }».
lesson-till-question = Вопрос? Впишите сюда пару слов и прочтите ответ. Вопрос ничего не продаёт.
lesson-till-refusal = «{ $post-not-for-sale }» — это отказ. Прочтите игроку причину: она красная. Уберите строку, а если он настаивает, нажмите «{ $post-pass-on }» и зовите следующего.
lesson-till-slip = Продали не то? Сразу нажмите «{ $post-take-back }», затем «{ $post-take-back-yes }». Верните монеты и отметьте это в списке выплат. С более ранней продажей — к организатору.
lesson-more-wares = Ещё { $count } { $count ->
    [one] товар
    [few] товара
   *[other] товаров
} — в таблице цен.

lesson-map-unit = Щёлкните фишку отряда: подсветятся провинции, куда он дойдёт. Двойной щелчок берёт всю стопку, Esc снимает выбор.
lesson-map-goal = Наведите на провинцию — увидите путь и цену. Щёлкните её, и поход сделан.
lesson-map-told = Прочтите здесь, что вышло, и возьмите плату за перевозку, если она указана. Награду и добычу выдаёт касса. С битвой отправьте игроков к судье.
lesson-map-list = Не видно провинции? Нажмите «{ $map-whole }» или впишите её в поле «{ $inspector-destination }» и нажмите Enter.
lesson-map-fare = За море платит командующий. Если платит другой сенатор, до щелчка по провинции отметьте «{ $post-pays-fare }» и выберите его.
lesson-map-plunder = Чтобы разграбить или занять провинцию, где стоит отряд, щёлкните его фишку, затем «{ $order-plunder }» или «{ $order-occupy }».
lesson-map-question = «Дойду ли и почём?» Щёлкните фишку и наведите на провинцию, не щёлкая. С другими вопросами — на кассу.
lesson-map-refusal = Провинция не подсвечена? Щёлкните её и прочтите игроку причину. Если он настаивает, нажмите «{ $post-pass-on }».
lesson-rule-fare = Перевозка легиона стоит { $amount } за единицу длины пути (эдилу — { $aedile }).

lesson-battles-setup = Найдите карточку битвы по провинции; если их много, прокрутите вправо. Пусть игроки расставят шашки, как на ней.
lesson-battles-begin = С первым ходом нажмите «{ $battles-begin }».
lesson-battles-winner = После партии отметьте, «{ $battles-who-won }». Белые — «{ $choice-attacker }», чёрные — «{ $choice-defender }».
lesson-battles-left = Сосчитайте шашки обеих сторон и щёлкните оба числа под надписью «{ $battles-left }».
lesson-battles-result = В строке «{ $field-damaged }» командующий может выбрать другие отряды. Нажмите «{ $battles-enter-result }».
lesson-battles-lots = Появилась кнопка «{ $battles-draw }» — нажмите её и объявите судьбу отрядов.
lesson-battles-retreat = Если карточка спрашивает, куда отступать, узнайте у игрока и нажмите кнопку провинции. (Защитники без снабжения отходят ещё до партии.) В конце нажмите «{ $battles-dismiss }». Награду выдаёт касса.
lesson-battles-question = «Почему столько шашек?» Расчёт есть на карточке. С другими вопросами — на кассу.
lesson-battles-slip = Ошиблись? Сразу нажмите «{ $post-take-back }», затем «{ $post-take-back-yes }». Отменённый жребий выпадет так же. С более ранней записью — к организатору.
lesson-battles-link = Один раз: подключитесь к Wi-Fi игры, отсканируйте код для судей на ноутбуке организатора и впишите своё имя.
lesson-battles-phone = Отсканируйте лист битвы или выберите её в списке. Дальше шаги те же. Нет ответа — подождите: телефон повторит сам, и дважды ничего не запишется.
lesson-rule-unpaid = Легион без снабжения даёт две шашки.

lesson-chair-attendance = Перед первым голосованием нажмите «{ $vote-attendance }» и укажите, кто пришёл.
lesson-chair-motion = Впишите предложение и нажмите Enter: оно попадёт в повестку. Если нужен автор, особое большинство или последствия — «{ $agenda-motion }».
lesson-chair-put = Выберите его в повестке и нажмите «{ $agenda-put }». Теперь его видит зал.
lesson-chair-count = Сосчитайте руки и заполните «{ $vote-for }» и «{ $vote-against }». Если исход ясен без подсчёта, нажмите «{ $choice-passed }» или «{ $choice-failed }».
lesson-chair-record = Нажмите «{ $vote-record }» и объявите результат.
lesson-chair-election = «{ $agenda-election }» спросят должность и кандидатов. Поставьте вопрос, впишите голоса и нажмите «{ $vote-elect }». Командование и квота — на вкладке «{ $senate-tab-decrees }».
lesson-chair-veto = «{ $vote-veto }» и «{ $vote-withdraw }» закрывают вопрос без голосования.
lesson-chair-proclaim = Объявление для всего зала впишите сюда и нажмите «{ $chamber-proclaim-button }».
lesson-chair-needs = «Сколько нужно голосов?» Написано здесь. Прежние решения — на вкладке «{ $senate-tab-laws }».
lesson-chair-refusal = Отказ? Прочтите причину (она красная), проверьте счёт и явку. Если Сенат настаивает, нажмите «{ $vote-record }», затем внизу «{ $post-pass-on }».
lesson-rule-no-quorum = Кворум не требуется.
