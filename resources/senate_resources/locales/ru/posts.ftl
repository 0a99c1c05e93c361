post-till = Касса
post-map = Карта
post-battles = Битвы
post-chair = Председатель
post-cli = Работать как помощник на этом посту: только его приказы и никаких тайн.
log-post = пост: { $post }

input-unknown-post = Поста «{ $word }» нет. Есть посты: { $posts }.
input-no-posts = Посты есть только в римской игре.
rome-refusal-not_your_post = «{ $order }» — не дело поста «{ $post }». Обратитесь к организатору.
rome-refusal-not_your_post-override = Обойти правила может только организатор.
rome-refusal-not_your_post-by_hand = В этом предложении есть правка вручную, а её вносит только организатор.
post-no-funds = На счёте не хватает денег.
post-wont-obey = Легион { $unit } не подчинится приказу.
post-ask-the-organiser = Правила этого не позволяют. Причину увидит организатор.

declined-not_your_entry = Отменить можно только свою последнюю запись и только один раз. Обратитесь к организатору.
declined-built_upon = На эту запись уже опирается запись { $entry }, поэтому она не отменена. Обратитесь к организатору.
declined-too_many_referrals = Организатора уже ждут вопросы ({ $most }), поэтому этот не передан.
declined-referral_settled = Этот вопрос уже решён.
