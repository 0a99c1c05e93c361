## Что может быть не так с наместниками, товарами, выплатами и вопросами сценария

scenario-governor-abroad = { $senator } — наместник провинции { $name }, но она не принадлежит Риму.
scenario-ware-id-taken = Товару нельзя дать идентификатор «{ $word }»: он занят ценой из правил.
scenario-stipend-of-nothing = Выплате «{ $word }» нужна сумма, отличная от нуля. Налог пишите с минусом.
scenario-stipend-for-nobody = Под выплату «{ $word }» пока никто не подходит. Проверьте должность и партию.
scenario-blank-question = Предложению нужен текст (text), а выборам — должность (office).
scenario-no-candidates = Для выборов нужны кандидаты.
scenario-not-a-candidate = У «{ $word }» есть голоса или место, но среди кандидатов его нет.
scenario-item-unreadable = Такой приказ предложение исполнить не может. { $why }
scenario-item-stale = Предложение { $word } в нынешнем виде исполнить нельзя. { $why }
