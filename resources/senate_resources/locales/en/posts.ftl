post-till = Till
post-map = Map
post-battles = Battles
post-chair = Chair
post-cli = Act as a volunteer at this post: only its orders, and no secrets.
log-post = post: { $post }

input-unknown-post = There is no post “{ $word }”. The posts are { $posts }.
input-no-posts = Only the Rome game has posts.
rome-refusal-not_your_post = “{ $order }” is not a job of the post “{ $post }”. Ask the organiser.
rome-refusal-not_your_post-override = Only the organiser may override the rules.
rome-refusal-not_your_post-by_hand = This motion sets a value by hand, which only the organiser may do.
post-no-funds = The account doesn't hold enough for this.
post-wont-obey = { $unit } won't obey the order.
post-ask-the-organiser = The rules don't allow this. The organiser can see why.

declined-not_your_entry = You can take back only your own latest entry, and only once. Ask the organiser.
declined-built_upon = Entry { $entry } already rests on this one, so it was not taken back. Ask the organiser.
declined-too_many_referrals = { $most } questions are already waiting for the organiser, so this one was not passed on.
declined-referral_settled = This question has already been settled.
