//! The verbs that a clue may use to give something to someone, and those that it may not.

/// These say only that subject and object go together, whatever the story makes of that.
pub(super) const NEUTRAL: &str = "\
    accept accommodate accumulate achieve acquire act add address admire admit adopt adore advertise \
    advise aim air allocate allot allow amass analyse analyze anchor announce answer appear apply \
    appoint appraise approve arrange arrest arrive ask assemble assess assign assist associate \
    attach attain attend attract auction audition author average award \
    babysit back bag bake bank base bat bear become begin belong bet bid bill bind bite blend bloom \
    blow board boast boil book borrow bottle bowl box brand break breed brew bring broadcast browse \
    build burn bury buy \
    call camp captain capture care carry carve cast catch cater celebrate chair champion charge \
    charter chat check cheer chew choose christen clean climb clock close coach code collect \
    color colour come command commemorate commission commit commute compete compile complete \
    compose comprise concentrate concern conduct connect consist construct consult consume contain \
    contract contribute convict cook coordinate correspond cost count cover craft crash crave \
    create credit crew crochet cross crown cruise cultivate curate cure cut cycle \
    dance date deal debut decide decorate dedicate defend deliver demonstrate depart depict deploy \
    deposit describe design designate destine detect develop devote devour diagnose dig dine \
    direct discover discuss dispatch display distribute dive dock document don donate download \
    draft draw dream dress drill drink drive drop dub dust dwell dye \
    earn eat edit educate elect embark emigrate employ enclose encounter end endorse engage \
    engineer engrave enjoy enlist enrol enroll enter entertain entitle equal equip erect erupt \
    establish estimate evaluate examine excavate excel exercise exhibit expect experience expire \
    explore export extend extract \
    fall fancy farm fashion favor favour feature feed feel ferment fetch field file fill film \
    finance find fine finish fire fish fit fix flavor flavour float flow fly focus fold forge form \
    foster found frame freeze frequent fry fuel fund furnish \
    gain garden garner garnish gather generate get gift give glaze go golf govern grab grade \
    graduate grant graze grill groom gross grow guard guess guide \
    hail hand handle hang happen harvest hatch haul head headline headquarter hear help hide \
    highlight hike hire hit hold honor honour host house hunt \
    identify illustrate immigrate import inaugurate include incorporate induct inhabit inherit \
    injure inspect inspire install instruct insure intend interest interview introduce invent \
    invest investigate invite involve issue \
    jog join journey judge juggle jump kayak keep kick kill knit know \
    label land last launch lay lead leap learn lease leave lecture lend license lift light like \
    link list listen live load loan locate lodge log look lose love \
    mail maintain major make manage manufacture map march mark market marry master match measure \
    meet mend mentor migrate mine mint mix model moderate monitor moor mount move mow \
    name narrate navigate need nest net nickname nominate note notice number nurse \
    observe obtain occupy occur offer open operate opt orbit orchestrate order organise organize \
    originate oversee owe own \
    pack package paddle paint pair park participate partner patent patrol pay pedal pen perform \
    photograph pick picture pilot pitch place plan plant play pledge pluck poach polish portray \
    pose position possess post pot pour power practice practise prefer premiere prepare prescribe \
    present preside press price print process procure produce program promote propose protect \
    provide publish pull purchase pursue put qualify quilt quote \
    race rack raise rank rate reach read rear recall receive recite recommend record recover \
    recruit recycle refer referee register rehearse reign release relocate rely remain renovate \
    rent repair report represent request require rescue research reserve reside rest restore \
    retail retain retire retrieve return reveal review ride ring roast rock roll root row rule run \
    sail salvage sample save scale scan schedule score scout screen sculpt search seat secure see \
    seek select sell send sentence sequence serve service set settle sew shape shear shelter shelve \
    ship shoot shop show showcase sight sign sing sink sip sit situate size skate sketch ski \
    skipper skydive slate sleep slice slide smell smoke snack snag snap solve sound source sow span \
    speak specialise specialize speed spell spend spin sponsor sport spot spray sprint stack staff \
    stage stamp stand star start station stay steal steer stem stitch stock stop store stream \
    stretch strike stroll study stuff style submit subscribe suffer suggest suit summit supervise \
    supply support surf survey sustain sweep swim swing \
    tackle tag take talk tally tape target taste tattoo teach team tell tend test theme throw tie \
    time tip title top toss total tour tow track trade train transfer translate transport trap \
    travel treat trek trim try tune turn tutor type \
    uncover undergo undertake unearth unlock unveil unwrap upload use utilise utilize \
    vacation value venture view visit voice volunteer vote \
    wait wake walk want wash watch water wear weave weigh welcome wield win wish withdraw witness \
    work wrap wrestle write yield";

/// These deny their object, doubt it, or set the subject against it.
pub(super) const LOADED: &str = "\
    abandon abhor abstain accompany adjoin allege approach assume avoid ban beat beaten believe \
    border bypass cancel cease chase claim decline defeat deny despise detest differ disagree \
    discard doubt dread eliminate envy escape eschew exceed except exchange exclude face fail fear \
    flank follow forbid forbidden forget forgo hate ignore lack lag lie loathe miss neglect omit \
    oppose overlook overtake overtaken overtook pass precede predate pretend prevent prohibit quit \
    refrain refuse reject replace resemble resent resist say scorn seem separate share shun skip \
    snub spurn succeed suppose surpass surround suspect swap switch think trail undercut";
