"""A crowded Senate for the bundled scenario: ten offices, long Russian names, a long motion, wares and secrets."""

NAMES = {
    "scipio": "Публий Корнелий Сципион Африканский",
    "marius": "Гай Марий Арпинский Старший",
    "cato": "Марк Порций Катон Цензорий",
    "paullus": "Луций Эмилий Павел Македонский",
    "fabius": "Квинт Фабий Максим Кунктатор",
    "marcellus": "Марк Клавдий Марцелл",
    "flaminius": "Тит Квинкций Фламинин",
    "gracchus": "Тиберий Семпроний Гракх",
    "sulla": "Луций Корнелий Сулла Счастливый",
    "cicero": "Марк Туллий Цицерон",
    "crassus": "Марк Лициний Красс Богатый",
    "brutus": "Децим Юний Брут Альбин",
}
OFFICES = {
    "praetor": "marcellus",
    "quaestor": "crassus",
    "censor": "fabius",
    "tribune": "gracchus",
    "dictator": "sulla",
    "великий понтифик": "cicero",
    "начальник конницы": "brutus",
    "авгур": "flaminius",
}
MOTION = ("Выделить из казны средства на дорогу от Рима до Брундизия и поручить надзор цензорам. " * 6)[:500]
WARES = ("Храм", "Гладиаторские игры на Марсовом поле", "Взятка", "Акведук", "Триумфальная арка", "Пир", "Статуя")
FULL_HALL = (
    *(f'rename senator={key} name="{name}"' for key, name in NAMES.items()),
    *(f'appoint senator={key} office="{office}"' for office, key in OFFICES.items()),
    *(f'ware id=w{n} name="{name}" amount={30 + 3 * n}' for n, name in enumerate(WARES)),
    "approve legions=3",
)
LONG_MOTION = f'motion id=m1 text="{MOTION}" by=scipio majority=absolute'
ELECTION = f"election id=e1 office=consul seats=2 candidates={','.join(NAMES)}"

TREASURY = 86420
SECRET_WORDS = ("Иванова", "owes-us-rent", "poison-the-consul", "oysters", "dagger", "a-favour", "hush", "7531")
SECRETS = (
    'describe senators=scipio player="Мария Иванова" notes=owes-us-rent brief=poison-the-consul',
    "loyalty unit=I change=7 reason=oysters",
    "note text=dagger",
    "transfer from=bank to=scipio amount=7531 reason=hush",
    f"set_balance account=state amount={TREASURY}",
    'motion id=s1 text="Reward Cato" item="transfer from=bank to=cato amount=7531 reason=hush"',
    "close question=s1 for=40 against=1 override=a-favour",
)
