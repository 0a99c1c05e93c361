## News of a barbarian unit that has no name

fact-rome-mustered-nameless = A new warband ({ $people }) appears in { $province }.
fact-rome-plundered-nameless = { $province } is plundered by a warband ({ $people }).
fact-rome-retreated-nameless = A warband ({ $people }) retreats to { $to }.
fact-rome-disbanded-nameless = A warband ({ $people }) { $cause ->
    [lot] is destroyed in battle
    [cornered] is destroyed: it has nowhere to retreat
   *[decree] is disbanded
}.

## The page

acta-issue = Issue { $number }
acta-section-war = War
acta-section-senate = In the Senate
acta-section-forum = In the Forum
acta-section-abroad = Abroad
acta-section-works = Public works
acta-section-army = With the legions
acta-section-latest = Stop press: cycle { $cycle }
acta-section-today = The Republic today

## Parts of sentences. No pronoun stands for a senator, and no verb agrees with one people, whose name may be singular
## or plural. `$v` picks one of three wordings.

acta-and = { $most } and { $last }
acta-number = { $count ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
   *[other] { $count }
}
acta-unit-name = { $name }
# A name that holds one of these words, in lower case, stands alone.
acta-legions-words = legion legions legio
acta-warbands-words = band bands warband warbands
acta-unit-alone = the { $unit }
acta-legions = { $count ->
    [1] Legion
   *[other] Legions
} { $units }
acta-warbands = the { $units } { $count ->
    [1] warband
   *[other] warbands
}
acta-nameless = { $word } { $count ->
    [1] warband
   *[other] warbands
}
acta-whose = { $force } ({ $people })

## War

acta-rebellion-head = { $v ->
    [0] Rebellion! { $senator } defies the Senate
    [1] { $senator } takes up arms against the Republic
   *[2] Civil war: { $senator } challenges the Senate
}
acta-rebellion = { $count ->
    [0] { $senator } will obey the Fathers no longer, but no legion follows.
   *[other] { $v ->
        [0] What many feared has come: { $senator } will obey the Fathers no longer. The revolt is joined by { $force }.
        [1] The oath is forgotten. { $senator } rejects the Senate's authority and leads away { $force }.
       *[2] Roman turns on Roman. At the head of the revolt stands { $senator }, and { $force } { $count ->
            [1] is
           *[other] are
        } lost to the Republic.
    }
} { $v ->
    [0] The City awaits the Senate's answer.
    [1] Let the consuls look to their duty.
   *[2] May the gods keep Rome.
}
acta-amnesty-head = { $v ->
    [0] The rebels are pardoned
    [1] The civil war is over
   *[2] Peace among Romans
}
acta-amnesty = An amnesty is declared. { $sides } are one again: the rebels' legions and lands return to the Senate.
acta-usurpation-head = { $v ->
    [0] The rebellion triumphs
    [1] Victory for the rebels
   *[2] Rome has new masters
}
acta-usurpation = The civil war ends in the rebels' victory. { $sides } are now one state.
acta-assault-head = { $v ->
    [0] { $province }: the attackers win { $great ->
        [yes] a great battle
       *[no] the day
    }
    [1] { $led ->
        [0] { $province }: the defence is broken
        [1] { $generals } triumphs in { $province }
       *[other] { $generals } triumph in { $province }
    }
   *[2] { $great ->
        [yes] A great battle
       *[no] The battle
    } for { $province }
}
acta-assault = { $v ->
    [0] { $first } and { $second } meet in battle, and the defence gives way. The victor: { $first }.
    [1] The attack succeeds. The winning side: { $first }. The beaten: { $second }.
   *[2] { $first } and { $second } settle their quarrel by the sword, and the attackers keep the field. The victor: { $first }.
}
acta-defence-head = { $v ->
    [0] { $province }: the assault is repelled
    [1] { $led ->
        [0] { $province }: the line holds
        [1] { $generals } stands firm in { $province }
       *[other] { $generals } stand firm in { $province }
    }
   *[2] { $great ->
        [yes] A great battle
       *[no] Battle
    } in { $province }: the defenders hold
}
acta-defence = { $v ->
    [0] { $second } and { $first } meet in battle, but the defenders will not break. The victor: { $first }.
    [1] The attack founders. The winning side: { $first }. The beaten: { $second }.
   *[2] { $second } and { $first } settle their quarrel by the sword, and the defenders keep the field. The victor: { $first }.
}
acta-draw-head = { $v ->
    [0] { $province }: a battle with no victor
    [1] Stalemate in { $province }
   *[2] { $province }: evenly matched
}
acta-draw = { $v ->
    [0] { $first } and { $second } fight until dark, and neither prevails.
    [1] { $first } and { $second } try their strength and settle nothing.
   *[2] The gods name no victor: { $first } and { $second } are no further on.
}
acta-fighting-head = { $v ->
    [0] Battle rages in { $province }
    [1] Armies meet in { $province }
   *[2] { $province }: word is awaited
}
acta-fighting = { $v ->
    [0] { $first } and { $second } stand face to face, and nothing is decided yet.
    [1] { $first } and { $second } join battle. Nobody knows who will prevail.
   *[2] { $first } and { $second } have crossed swords, but there is no news of a victory.
}
acta-standoff-head = { $v ->
    [0] { $province } is spared a battle
    [1] No battle in { $province } after all
   *[2] { $province }: swords stay sheathed
}
acta-standoff = { $first } and { $second } draw up for battle, but it never comes to a decision.
acta-army-attacker = { $v ->
    [0] The attack is made by
    [1] The blow is struck by
   *[2] On the offensive { $count ->
        [1] is
       *[other] are
    }
} { $force }{ $led ->
    [0] {""}
   *[other] , under { $generals }
}.
acta-army-defender = { $v ->
    [0] The ground is defended by
    [1] Against them { $count ->
        [1] stands
       *[other] stand
    }
   *[2] The way is barred by
} { $force }{ $led ->
    [0] {""}
   *[other] , led by { $generals }
}.
acta-lost-lot = { $v ->
    [0] There is no homecoming for
    [1] Among the fallen { $count ->
        [1] is
       *[other] are
    }
   *[2] The battle claims
} { $force }.
acta-lost-cornered = With nowhere to retreat, { $force } { $count ->
    [1] perishes
   *[other] perish
}.
acta-retreat = { $v ->
    [0] Afterwards { $force } { $count ->
        [1] falls
       *[other] fall
    } back to { $province }
    [1] The retreat takes { $force } to { $province }
   *[2] In { $province }, { $force } { $count ->
        [1] finds
       *[other] find
    } refuge
}.
acta-taken = { $rome ->
    [yes] { $v ->
        [0] { $province } passes to the Republic
        [1] { $province } is Roman land now
       *[2] The eagles are raised over { $province }
    }
   *[no] { $v ->
        [0] { $province } has a new master: { $people }
        [1] { $province } changes hands. Its new owner: { $people }
       *[2] { $province } has a new owner: { $people }
    }
}.
acta-conquest-head = { $v ->
    [0] { $count ->
        [1] { $provinces } is ours!
       *[other] The Republic grows
    }
    [1] Eagles over { $count ->
        [1] { $provinces }
       *[other] new provinces
    }
   *[2] The frontier moves outward
}
acta-conquest = { $v ->
    [0] Roman rule now extends to the { $count ->
        [1] province
       *[other] provinces
    } of
    [1] Meeting no resistance, the Romans occupy
   *[2] Without a battle, Rome gains
} { $provinces }.{ $led ->
    [0] {""}
   *[other] {" "}The march is led by { $generals }.
}
acta-invasion-head = { $v ->
    [0] { $count ->
        [1] { $provinces } is taken
       *[other] { $people }: new conquests
    }
    [1] { $count ->
        [1] { $provinces } changes hands
       *[other] { $people }: the border moves
    }
   *[2] { $people }: a march unopposed
}
acta-invasion = { $v ->
    [0] { $provinces } { $count ->
        [1] yields
       *[other] yield
    } without a fight.
    [1] Nobody was there to defend { $provinces }.
   *[2] An invading army occupies { $provinces }.
} The new master: { $people }.{ $led ->
    [0] {""}
   *[other] {" "}The march is led by { $generals }.
}
acta-marchers = { $v ->
    [0] In { $count ->
        [1] marches
       *[other] march
    }
    [1] The campaign is the work of
   *[2] The ground is taken by
} { $force }.
acta-losers = The former { $count ->
    [1] owner
   *[other] owners
}: { $peoples }.
acta-plunder-head = { $v ->
    [0] { $count ->
        [1] { $provinces } is sacked
       *[other] Provinces are sacked
    }
    [1] { $count ->
        [1] { $provinces }: smoke and ashes
       *[other] Smoke and ashes
    }
   *[2] Woe to the vanquished
}
acta-plunder = { $v ->
    [0] { $provinces } { $count ->
        [1] is
       *[other] are
    } laid waste by
    [1] In { $provinces }, the spoils go to
   *[2] Through { $provinces }, with fire and sword, { $units ->
        [1] goes
       *[other] go
    }
} { $force }{ $led ->
    [0] {""}
   *[other] , under { $generals }
}. { $v ->
    [0] What was built there must be built again.
    [1] The people are left to count their losses.
   *[2] Recovery will be slow.
}
acta-muster-head = { $v ->
    [0] { $people }: the host grows
    [1] { $people }: fresh forces
   *[2] { $people }: a call to arms
}
acta-muster = { $v ->
    [0] Merchants say
    [1] Scouts report
   *[2] Word comes from the frontier
} that { $force } { $units ->
    [1] has
   *[other] have
} appeared in the { $count ->
    [1] province
   *[other] provinces
} of { $provinces }.
acta-muster-rest-head = Others are arming too
acta-muster-line = { $people }: { $force } ({ $provinces }).
acta-alliance-head = { $v ->
    [0] { $sides } make an alliance
    [1] { $sides } are allies
   *[2] A new alliance: { $sides }
}
acta-alliance = { $v ->
    [0] The oaths are sworn and the treaty is sealed.
    [1] The envoys agree: neither will make war on the other.
   *[2] Yesterday's enemies join hands.
}
acta-rupture-head = { $v ->
    [0] { $sides } are enemies again
    [1] An alliance ends: { $sides }
   *[2] { $sides } tear up their treaty
}
acta-rupture = { $v ->
    [0] The alliance is dissolved and the oaths forgotten.
    [1] The envoys are recalled, and arms will speak next.
   *[2] The friendship did not last.
}

## The Senate

acta-law-head = { $short ->
    [yes] { $v ->
        [0] A new law: “{ $text }”
        [1] The Senate resolves: “{ $text }”
       *[2] “{ $text }” is carried
    }
   *[no] { $v ->
        [0] A new law is passed
        [1] The Senate has spoken
       *[2] The Fathers decree
    }
}
acta-law = { $short ->
    [yes] { $v ->
        [0] The Fathers give their consent.
        [1] The debate is over and the motion approved.
       *[2] The motion takes the force of law.
    }
   *[no] { $v ->
        [0] The decree reads
        [1] This is what the House approved
       *[2] The motion that becomes law
    }: “{ $text }”.
}
acta-law-rest-head = Also passed
acta-law-line = “{ $text }” ({ $votes }{ $repealed ->
    [yes] ; since repealed
   *[no] {""}
}).
acta-defeat-head = { $v ->
    [0] The Senate says no
    [1] A motion is rejected
   *[2] It shall not be law
}
acta-defeat = { $v ->
    [0] The House will not have
    [1] The Fathers turn down
   *[2] There is too little support for
} “{ $text }”.
acta-defeat-rest-head = Also rejected
acta-defeat-line = “{ $text }” ({ $votes }).
acta-veto-head = { $v ->
    [0] { $senator } uses the veto
    [1] Veto!
   *[2] { $senator }: “I forbid it!”
}
acta-veto = { $v ->
    [0] “{ $text }” is closed without a vote.
    [1] { $senator } halts the debate on “{ $text }”.
   *[2] One word is enough: “{ $text }” will not be put to the vote.
}
acta-veto-rest-head = More vetoes
acta-veto-line = { $senator }: “{ $text }”.
acta-repeal-head = { $v ->
    [0] A law is repealed
    [1] The Senate thinks again
   *[2] One law fewer
}
acta-repeal = “{ $text }” { $v ->
    [0] loses its force
    [1] is law no longer
   *[2] is struck from the tables
}.
acta-short-lived = It had passed in this same cycle ({ $votes }).
acta-repeal-rest-head = Also repealed
acta-repeal-line = “{ $text }”.
acta-mover = { $v ->
    [0] The mover is { $senator }
    [1] The proposal comes from { $senator }
   *[2] It was put by { $senator }
}.
acta-votes = { $v ->
    [0] The votes
    [1] The count
   *[2] The tellers report
}: { $votes }.
acta-hands = The vote was by a show of hands.
acta-majority = It needed { $majority ->
    [two_thirds] a two-thirds majority
   *[other] an absolute majority
}.
acta-since-repealed = The law has since been repealed.
acta-election-of = Election: { $office }
acta-election-head = { $count ->
    [1] { $v ->
        [0] { $winners } is { $office }
        [1] { $winners } wins the election
       *[2] The Senate's choice for { $office }: { $winners }
    }
   *[other] { $v ->
        [0] The votes are in
        [1] The Senate names its choice
       *[2] The race for { $office } is decided
    }
}
acta-election = { $v ->
    [0] The office of { $office } goes to { $winners }
    [1] The election for { $office } is won by { $winners }
   *[2] { $winners } { $count ->
        [1] takes
       *[other] take
    } office
}.
acta-election-rest-head = Other elections
acta-election-line = { $winners } { $count ->
    [1] takes
   *[other] take
} the office of { $office }.
acta-deadlock-head = { $v ->
    [0] An election with no winner
    [1] The Senate cannot choose
   *[2] Nobody is elected
}
acta-deadlock = The vote for the office of { $office } produced no winner.
acta-poll = { $senator } { $votes }
acta-by-lot = A tie was settled by lot.
acta-proclamation-head = { $v ->
    [0] Hear this, citizens!
    [1] Proclaimed in the Forum
   *[2] The herald announces
}
acta-proclamation = { $text }
acta-quota-head = { $v ->
    [0] The Senate calls to arms
    [1] A levy is declared
   *[2] The Republic needs soldiers
}
acta-quota = { $v ->
    [0] The aediles may raise
    [1] The Senate votes to raise
   *[2] It is resolved to enrol
} { $word } { $count ->
    [1] legion
   *[other] legions
}.
acta-offices-head = { $v ->
    [0] Changes among the magistrates
    [1] Who is in office
   *[2] Offices change hands
}
acta-takes-office = { $senators } { $count ->
    [1] { $v ->
        [0] enters
        [1] takes up
       *[2] receives
    }
   *[other] { $v ->
        [0] enter
        [1] take up
       *[2] receive
    }
} the office of { $office }.
acta-leaves-office = { $senators } { $count ->
    [1] leaves
   *[other] leave
} the office of { $office }.
acta-governors-head = { $v ->
    [0] Who rules the provinces
    [1] News of the governors
   *[2] Changes in the provinces
}
acta-post = { $senator } ({ $province })
acta-governors-named = The new { $count ->
    [1] governor is
   *[other] governors are
} { $posts }.
acta-governors-left = { $posts } { $count ->
    [1] steps
   *[other] step
} down.

## At home

acta-works-head = { $senator } { $what ->
    [road] { $v ->
        [0] lays
        [1] paves
       *[2] opens
    } { $count ->
        [1] a road
       *[other] roads
    }
    [fort] { $v ->
        [0] raises walls
        [1] strengthens the defences
       *[2] builds for defence
    }
    [level] { $v ->
        [0] brings prosperity
        [1] improves the land
       *[2] puts the land to work
    }
   *[other] { $v ->
        [0] builds on a grand scale
        [1] spares no stone
       *[2] keeps the masons busy
    }
}
acta-works = { $v ->
    [0] The work is done
    [1] Now complete
   *[2] The builders hand over
}: { $works }.
acta-works-road = { $count ->
    [1] a road in { $provinces }
   *[other] { $word } roads ({ $provinces })
}
acta-works-fort = { $count ->
    [1] a fort in { $provinces }
   *[other] { $word } forts ({ $provinces })
}
acta-works-level = a new level of development in { $count ->
    [1] {""}
   *[other] each of{" "}
}{ $provinces }
acta-works-rest-head = Others are building too
acta-works-line = { $senator }: { $works }.
acta-levy-head = { $v ->
    [0] { $senator } raises { $count ->
        [1] a legion
       *[other] legions
    }
    [1] { $count ->
        [1] A new legion
       *[other] New legions
    }
   *[2] The army grows
}
acta-levy = { $v ->
    [0] In { $provinces }, { $force } { $count ->
        [1] takes
       *[other] take
    } the oath.
    [1] { $senator } enrols { $force } in { $provinces }.
   *[2] { $force } { $count ->
        [1] joins
       *[other] join
    } the ranks. The { $places ->
        [1] levy in { $provinces } is
       *[other] levies in { $provinces } are
    } held by { $senator }.
}
acta-levy-rest-head = The levy goes on
acta-levy-line = { $senator } raises { $force } ({ $provinces }).
acta-commands-head = { $v ->
    [0] Who holds the eagles
    [1] Army appointments
   *[2] Generals take their posts
}
acta-takes = { $senator } { $v ->
    [0] takes command of
    [1] is given
   *[2] takes over
} { $force }.
acta-discharge-head = { $v ->
    [0] The soldiers go home
    [1] The standards are furled
   *[2] Service is over
}
acta-discharge = The order is given: { $force } { $count ->
    [1] is
   *[other] are
} disbanded.
acta-market-head = { $trend ->
    [up] { $v ->
        [0] Life gets dearer
        [1] Prices rise
       *[2] Open your purses
    }
    [down] { $v ->
        [0] Prices fall
        [1] Life gets cheaper
       *[2] Good news for buyers
    }
   *[other] { $v ->
        [0] Market news
        [1] What things cost
       *[2] New at the stalls
    }
}
acta-price = { $item }: { $amount } instead of { $before }.
acta-notices-head = Notice to citizens
acta-quiet-head = { $v ->
    [0] All is calm in Rome
    [1] Silence on the seven hills
   *[2] The couriers sit idle
}
acta-quiet = { $v ->
    [0] No battles, no new laws, no omens. The heralds rest their voices, and the citizens wonder how long it can last.
    [1] The chronicler has nothing to write: no word from the frontier, no decree from the House. The old say that it is like this before a storm.
   *[2] The roads are empty and the Forum talks of the weather. Whoever wants a place in the next issue knows what to do.
}
acta-republic-head = The state and its magistrates
acta-republic = Rome has { $provinces } { $provinces ->
    [1] province
   *[other] provinces
} and { $legions } { $legions ->
    [1] legion
   *[other] legions
}.
acta-magistrates = In office: { $offices }.
acta-holders = { $count ->
    [1] the { $office } { $senators }
   *[other] { $key ->
        [consul] the consuls { $senators }
        [aedile] the aediles { $senators }
        [praetor] the praetors { $senators }
        [quaestor] the quaestors { $senators }
        [censor] the censors { $senators }
        [tribune] the tribunes { $senators }
        [dictator] the dictators { $senators }
       *[invented] { $senators } ({ $office })
    }
}
acta-armies-head = The generals
acta-leads = { $senator } { $v ->
    [0] leads
    [1] commands
   *[2] is at the head of
} { $force }.
acta-enemies-head = Whom to watch
acta-enemies = The strongest of Rome's enemies: { $hosts }.
acta-host = { $people } ({ $count } { $count ->
    [1] unit
   *[other] units
})

## The editor

acta-outdated = { $count ->
    [1] One of your edits is
   *[other] { $count } of your edits are
} left out, because the events have since been changed or undone. See “Edit the issue”.
acta-edit = Edit the issue…
acta-editor-title = Acta, issue { $number }
acta-editor-hint = Untick an item to strike it. Changes are saved as you make them.
acta-editor-headline = Headline
acta-editor-text = Text
acta-editor-add = Add an item
acta-editor-new = New item
acta-editor-lead = Make it the lead
acta-editor-restore = Restore the wording
acta-editor-remove = Remove
acta-editor-keep = My wording holds
acta-editor-done = Done
acta-editor-changed = The events have changed since you reworded this, so your text is set aside and this is printed: { $text }
acta-editor-gone = This event is no longer in the game, so the item is not printed. It returns if the entry does.
