//! The verbs that a clue may use to give something to someone, and those that it may not.

/// These say only that subject and object go together, whatever the story makes of that.
pub(super) const NEUTRAL: &str = "\
    accept accommodate accumulate achieve acquire act add address admire admit adopt adore \
    advertise advise aim air allocate allot allow amass analyse analyze anchor announce anoint \
    answer appear apply appoint appraise approve arrange arrest arrive ask assay assemble assess \
    assign assist associate attach attain attend attract auction audition author average award \
    babysit back bag bake bank baptise baptize barbecue base bat batch bathe bear become begin \
    belong bet bid bike bill bind bite blend blog bloom blow board boast boil bond book bore \
    borrow bottle bounce bowl box braid brand break breed brew bring broadcast browse brush \
    build bundle burn bury buy call camp canoe captain capture care carpet carry carve cast \
    catch cater celebrate chair champion charge chart charter chat check cheer chew chill choose \
    chop christen circumnavigate clean climb clip clock close coach coat code collect color \
    colour comb come command commandeer commemorate commission commit commute compete compile \
    complete compose comprise concentrate concern conduct confirm connect conquer consist \
    construct consult consume contact contain contract contribute convert convict cook \
    coordinate copy correspond cost counsel count cover crack craft cram crash crave create \
    credit crew crochet cross crown cruise cultivate curate cure cut cycle dab dance date deal \
    debut decide decode decorate dedicate defend deliver demonstrate depart depict deploy \
    deposit derive describe design designate destine detect develop devote devour diagnose dig \
    dine dip direct discover discuss disembark dish dispatch dispense display distribute dive \
    divert dock document don donate download draft drag draw dream dredge dress drill drink \
    drive drop dry dub dump dust dwell dye earn eat edit educate elect embark embroider emigrate \
    emit employ enact enchant enclose encounter end endorse engage engineer engrave enjoy enlist \
    enrol enroll enter entertain entitle equal equate equip erase erect erupt escort establish \
    estimate etch evacuate evaluate examine excavate excel exercise exhibit expect experience \
    expire explore export extend extract fall fancy farm fashion fasten favor favour feature \
    feed feel ferment ferry fetch field figure file fill film finance find fine finish fire fish \
    fit fix flavor flavour flip float flow flower fly focus fold forge form foster found frame \
    freeze frequent frost fry fuel fund furnish gain garden garner garnish gather generate get \
    gift give glaze glue go golf govern grab grade graduate grant graze grill grind grip groom \
    gross grow guard guess guide hack hail hammer hand handle hang happen harness harvest hatch \
    haul head headline headquarter heal hear heat help herd hide highlight hike hire hit hold \
    honor honour hook hop host house hunt hurl ice identify illustrate immigrate import imprison \
    inaugurate include incorporate induct infect inhabit inherit inject injure inscribe inspect \
    inspire install instruct insure intend interest intern interview introduce invent invest \
    investigate invite involve iron issue jail jog join journey judge juggle jump kayak keep \
    kick kill knit knock know label lace ladle land last launch lay layer lead leap learn lease \
    leave lecture lend license lie lift light like line link list listen litter live load loan \
    locate lock lodge log look lose love lug mail maintain major make manage manifest \
    manufacture map march mark market marry massage master match measure meet melt mend mentor \
    migrate milk mine mint mix model moderate mold monitor moor mop mould mount move mow nab \
    nail name nap narrate navigate need negotiate nest net nibble nickname nominate note notice \
    number nurse observe obtain occupy occur offer open operate opt orbit orchestrate order \
    organise organize originate oversee owe own pack package paddle paint pair pan parade park \
    participate partner paste patch patent patrol pay pedal peel pen perform pet phone \
    photograph pick picture pierce pile pilot pin pitch place plan plant play pledge plot plow \
    pluck poach pocket polish pop portray pose position possess post pot pound pour power \
    practice practise preach prefer premiere prepare prescribe present preserve preside press \
    price print process procure produce program promote propose prosecute protect provide prune \
    publicize publish pull pump punch purchase pursue put puzzle qualify question quilt quote \
    race rack raise rake rank rate reach read reap rear recall receive recite recommend record \
    recover recruit recycle reel refer referee register rehearse reign relax release relocate \
    rely remain remodel renovate rent repair report represent request require rescue research \
    reserve reside rest restore retail retain retire retrieve return reveal review ride ring \
    roast rock roll root rope row rule run sail salt salvage sample sand save scale scan \
    schedule scoop score scout screen scrub sculpt seal search season seat secure see seek \
    select sell send sentence sequence serve service set settle sew shake shape sharpen shave \
    shear shelter shelve shine ship shoot shop shovel show showcase shuffle sift sight sign sing \
    sink sip sit situate size skate sketch ski skipper skydive slate slay sleep slice slide \
    smell smoke smuggle snack snag snap solve sort sound source sow span spawn speak specialise \
    specialize speed spell spend spin splash sponsor sport spot spray spread sprinkle sprint \
    squeeze stack staff stage stain stamp stand star start station stay steal steam steer stem \
    stir stitch stock stop store stream stretch strike stroll strum study stuff style submit \
    subscribe suffer suggest suit summit summon supervise supply support surf survey sustain \
    sweep swim swing tackle tag take talk tally tame tap tape target taste tattoo teach team tee \
    tell tend test text theme thread throw ticket tie time tip title toast top toss total tote \
    tour tow trace track trade train transfer translate transport trap travel treat trek trim \
    try tuck tune turn tutor tweet type uncover undergo undertake unearth unlock unveil unwrap \
    upload use utilise utilize vacation vaccinate vacuum value varnish venture videotape view \
    visit voice volunteer vote wait wake walk want wash watch water wax wear weave weed weigh \
    welcome weld whip whistle wield win wire wish withdraw witness work wrap wrestle write yield";

/// These set the subject beside or after its object.
pub(super) const OF_SUCCESSION: &str = "\
    accompany adjoin approach beat beaten border bypass chase defeat exceed face flank follow \
    overtake overtaken overtook pass precede predate replace separate share succeed surpass \
    surround trail undercut";

/// These deny their object, or doubt it.
pub(super) const OF_DENIAL: &str = "\
    abandon abhor abstain allege annoy assume avoid ban banish bar believe boycott cancel cease \
    claim decline deny deprive despise detest differ disagree discard disgust doubt dread \
    eliminate envy escape eschew except exchange exclude expel fail fear forbid forbidden forget \
    forgo forsake frighten hate ignore lack lag loathe miss neglect omit oppose overlook pretend \
    prevent prohibit quit refrain refuse reject repel resemble resent resist rid say scare scorn \
    seem shirk shun skip snub spurn suppose suspect swap switch terrify think";

/// After these, a preposition such as `by` says where someone is.
pub(crate) const VERBS_OF_POSITION: &str =
    "live lives lived living sit sits sat sitting seated stand stands stood standing";
