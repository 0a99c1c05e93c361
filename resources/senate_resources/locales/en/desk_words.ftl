## The words that the desk understands, whichever language it speaks. Inflected and mistyped forms need no listing.
## `root*` is any word that begins so, and `two_words` is a phrase. The earlier concept takes a shared word or stem.

desk-words-road = road roads highway highways paved pave
desk-words-fort = fort forts fortif* fortress* wall walls castle stronghold
desk-words-level = level levels lvl develop* upgrad* improv*
desk-words-lift = increase boost lift bring_up
desk-words-legion = legion
desk-words-legions = legions legionaries
desk-words-band = unit
desk-words-bands = units
desk-words-raise = raise raising recruit* levy levies hire hiring muster create
desk-words-new = new fresh extra additional
desk-words-raised = raised recruited levied hired
desk-words-supply = supply supplies supplying resupply feed feeding food upkeep maintain* maintenance provision* wages
    wage salary keep keeping support
desk-words-bounty = bounty bounties reward* prize
desk-words-capture = capture capturing conquer conquering conquest taking seize occupy annex retake
desk-words-captured = captured conquered took taken seized occupied retook
desk-words-cost = cost costs price prices pricing priced charge fee fees tariff rate rates price_list going_rate
desk-words-howmuch = much many how_much how_many number_of count amount how_big how_large size
desk-words-howlong = how_long how_soon
desk-words-pay = pay pays paying payment payments owe owes due cover chip_in cough_up
desk-words-paid = paid payed supplied fed funded
desk-words-unpaid = unpaid unsupplied unfed hungry starv*
desk-words-buy = buy buys buying purchase throw host stage organise organize donate
desk-words-bought = bought purchased purchases ordered threw hosted staged donated
desk-words-build = build builds building construct* erect put_up lay
desk-words-built = built constructed erected upgraded fortified developed paved
desk-words-structures = structure structures buildings
desk-words-aedile = aedile* edile ediles
desk-words-discount = discount* save saves saving
desk-words-me = me us
desk-words-my = my mine
desk-words-i = we
desk-words-other = another other others friend player players behalf someone_else somebody_else for_someone for_somebody
desk-words-plain = ordinary regular normal usual base full non_aedile commoner
desk-words-abroad = abroad foreign far_away outside
desk-words-land = land lands territor* province provinces region regions area place places
desk-words-lowest = zero level_zero
desk-words-except = except excluding but besides apart_from
desk-words-without = without lack lacks lacking
desk-words-not = not no t never nobody none neither nor cant dont doesnt isnt arent wont didnt hasnt havent
desk-words-cannot = cannot impossible forbidden
desk-words-through = through thru via along across over by
desk-words-self = himself herself myself own_money own_account own_pocket
desk-words-mountains = mountain* alps pyrenees
desk-words-state = state treasury republic public budget coffers
desk-words-army = army armies troops forces soldiers garrison*
desk-words-all = all whole entire every everyone everybody everything both
desk-words-total = total altogether overall in_all
desk-words-why = why how_come
desk-words-dear = expensive dear dearer higher pricey pricier
desk-words-fix = fix link linked connect* reduce missing
desk-words-cheap = cheap* best
desk-words-quick = quick* fast faster fastest shortest
desk-words-still = still more else yet anymore already
desk-words-late = late deadline in_time
desk-words-can = can could may allowed allow able possible permitted legal eligible entitled right_to
desk-words-left = left remain*
desk-words-quota = quota* approv* authoris* authoriz*
desk-words-limit = limit max maximum cap at_most
desk-words-earn = earn* income incomes revenue* profit* yield* bring brings
desk-words-make = produc* grow grows export* output made makes comes_from come_from specialty make
desk-words-goods = goods resource* commodit*
desk-words-wares = wares for_sale on_sale sold menu shop
desk-words-effect = effect* worth use useful point purpose good benefit* help helps bonus* work works mean means matter
    advantage* affect* protect* apply applies explain depend* role powers power duties for_what count_as
desk-words-go = go goes going reach reaches march marches marching move moves moving movement walk travel arrive enter
    send far make_it speed range pass_through leave_for head heading
desk-words-moved = moved marched
desk-words-steps = step steps distance movement_points
desk-words-get = get gets gain receive*
desk-words-give = give gives giving transfer* hand hand_over lend donate pass_to bribing
desk-words-there = there here
desk-words-turn = turn cycle round
desk-words-turns = turns cycles rounds
desk-words-phase = phase* stage economy economic
desk-words-now = now today these_days currently current at_the_moment right_now this_turn this_cycle this_round this_phase
desk-words-sea = sea seas crossing cross sail* ship ships shipping boat* fare fares ferry voyage transport* ticket
    overseas fleet navy port ports
desk-words-plan = plan route routes campaign way path itinerary
desk-words-plunder = plunder* loot* sack* pillag* rob raid*
desk-words-spent = spend spends spent spending expenses saved
desk-words-checkers = checker* chequer* draughts pieces piece board
desk-words-battle = battle* fight* fought combat war wars clash
desk-words-attack = attack* assault* invad* strike storm
desk-words-defend = defend* defence defense guard*
desk-words-against = against vs versus
desk-words-money = balance* money coin coins denari* account accounts funds cash wallet purse empty broke
desk-words-rich = rich richest richer wealth*
desk-words-enough = enough afford
desk-words-loyalty = loyal* disloyal obey* disobey* morale faithful follow follows listen* mood devot* refuse* orders
desk-words-rebel = rebel* mutin* revolt* civil_war coup uprising betray* amnesty against_the_senate against_senate
    against_rome turn_on march_on_rome
desk-words-command = command* lead leads leader led general generals in_charge under_command
desk-words-govern = govern* rules_over runs proconsul* administer* running
desk-words-own = own owns owned owner* hold holds held belong* control*
desk-words-ours = our ours roman romans
desk-words-enemy = enemy enemies barbarian* hostile foe* opponent*
desk-words-ally = ally allies allied alliance*
desk-words-peoples = faction factions nation* tribe* peoples
desk-words-home = home homeland native starting original core italy
desk-words-map = map world
desk-words-border = border* neighbour* neighbor* adjacent adjoin* next_to near nearby beside around
desk-words-compare = compared difference
desk-words-anyone = anyone anybody someone somebody
desk-words-bribe = bribe bribing
desk-words-merge = merge* combine split
desk-words-fall = drop* fall falls below under above
desk-words-coast = coast* coastal landlocked
desk-words-undefended = undefended unguarded
desk-words-who = who whom
desk-words-whose = whose
desk-words-what = what whats
desk-words-which = which
desk-words-list = list show name enumerate
desk-words-where = where wheres whereabouts locat* stationed position
desk-words-when = when until till
desk-words-how = how
desk-words-whether = whether or_not
desk-words-if = if suppose supposing assuming unless in_case
desk-words-happen = happen happens consequence* penalty what_if
desk-words-must = must need needs needed necessary require* have_to has_to should mandatory
desk-words-or = or
desk-words-and = and plus also
desk-words-was = was were been did
desk-words-last = last previous latest recent* earlier before ago
desk-words-next = next after then afterwards later
desk-words-first = initiative turn_order order_of_play
desk-words-again = again twice once same simultaneously at_once several multiple together
desk-words-most = most highest biggest largest strongest top
desk-words-least = least lowest fewest smallest weakest poorest
desk-words-time = time clock timer minute* seconds
desk-words-end = end ends finish* start starts begin begins
desk-words-finale = game_end game_ends game_over game_finish end_of_game game_last
desk-words-break = break pause lunch
desk-words-speak = speak* speech floor
desk-words-senate = senate sitting session curia hall
desk-words-people = senator senators people members member persons men
desk-words-offices = office offices magistra* post posts title job rank
desk-words-party = party parties
desk-words-independent = independent* nonpartisan
desk-words-present = present attend*
desk-words-absent = absent* away
desk-words-vote = vote votes voting voter* ballot* poll
desk-words-voted = voted result results outcome tally
desk-words-aye = favour favor ayes supported backed
desk-words-abstain = abstain* abstention*
desk-words-passed = pass passes passed adopt* enact* carried in_force accepted active
desk-words-failed = fail* reject* voted_down
desk-words-repeal = repeal* cancel* undo revoke*
desk-words-veto = veto*
desk-words-law = law laws motion* bill bills decree* proposal* resolution* legislation
desk-words-propose = propos* mover author* introduc* submit* sponsor*
desk-words-elect = elect* chosen choose
desk-words-candidate = candidate* nominee* stood running_for
desk-words-agenda = agenda question questions issue debat* discuss* on_the_floor in_hand on_the_table pending open
desk-words-quorum = quorum quorate
desk-words-majority = majority two_thirds
desk-words-appoint = appoint* assign* reassign* become becomes replace change switch join leave
desk-words-tax = tax taxes fine fines stipend* grant grants allowance*
desk-words-sell = sell sells selling refund* resell trade exchange money_back
desk-words-destroy = destroy* demolish* raze tear_down remove burn dismantle downgrade
desk-words-repair = repair* heal* restore replenish* reinforce* rebuild
desk-words-disband = disband* dismiss* dissolve* desert*
desk-words-damage = damage* casualt* losses die dies died killed dead survive* wounded
desk-words-retreat = retreat* flee* withdraw* escape surround* cornered
desk-words-win = win wins winning won winner* victor* beat
desk-words-lose = lose loses losing lost loser defeat*
desk-words-draw = draw tie tied stalemate equal
desk-words-lot = lot lots dice roll chance* odds probabilit* random
desk-words-debt = debt* borrow* overdra* negative in_the_red credit
desk-words-round = rounding rounded round_up round_down
desk-words-free = free for_nothing
desk-words-rules = rule rules rulebook
desk-words-news = news happened events
desk-words-omen = announce* proclam* proclaim* omen* rumour* rumor*
desk-words-about = about regarding
desk-words-have = has have having had got exist* contain*
desk-words-of = of
desk-words-for = for per
desk-words-from = from
desk-words-to = to up_to towards
desk-words-place = in into at on inside within
desk-words-praenomen = gaius marcus lucius publius quintus tiberius titus gnaeus appius julius cornelius tullius porcius
    licinius junius aemilius
desk-words-filler = a an the is are be being am do does doing it its this that these those with his her their your you
    he she they them him m s d ll re ve would will shall want wants wanted wanna like know tell please pls plz rather
    than instead only just so each side sides some any anything something up out take takes put isn aren doesn don didn
    hasn haven wasn too back as hi hello hey ok okay well um thanks thank sorry exactly really actually let lets say
    says remind check see look find wonder wondering quick_question guys mate sir kindly very such kind sort thing
    things stuff ever even somewhere anywhere stand stands standing sit sits status situation info information details
    going_on in_the_game in_this_game whole_game so_far at_all one_more set apiece single according supposed try trying
    looking called stop stops stopped gonna gotta kinda basically precisely approximately roughly about_to right
    possibly maybe perhaps think guess could_you can_you tell_me show_me give_me remind_me let_me i_wonder do_you_know
    person guy man lord dear_sir anyway by_the_way btw whatever yes yeah come came end_up ends_up each_one moment play
    playing played of_the_game in_the_field on_time duly actual real exact stored lying

## What a word says besides its concept: of what is yet to be or is in somebody's mind, or too little to be a subject.

desk-marks-ahead = will ll gonna wants thinks intends
desk-marks-vague = want* think guess play* find looking take takes put try* like set stop* come came called
desk-marks-advice = worth should
desk-marks-changed = higher
desk-marks-each = each apiece
desk-marks-split = split share*
desk-ordinals = first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
desk-numbers = one two/couple/pair three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
