order-occupy = Занять провинцию
rome-refusal-nothing_to_occupy = Отряд { $unit } стоит на своей или союзной земле: провинцию { $province } занимать не нужно.
concern-occupy = { $province } ещё не взята: её может занять отряд { $unit }
