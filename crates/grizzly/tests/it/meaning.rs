//! Text that could be taken in two ways is read rightly, refused or warned of. Plain text is not.

use grizzly::{Generator, Level, Puzzle, Solver};

use crate::common::{assert_refused, solve};

const FEES: &str = "\
guest: Ida Jo Kit Lou
fee: £1 £2 £3 £4
%%
";
const FEES_BY_SEAT: &str = "\
seat: 1 2 3
guest: Ida Jo Kit
fee: £1 £2 £3
%%
";

fn warnings(text: &str) -> Vec<String> {
    Puzzle::parse(text).unwrap().warnings().iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_warns(text: &str, words: &str) {
    let warnings = warnings(text);
    assert!(warnings.len() == 1 && warnings[0].contains(words), "{text}: {warnings:?}");
}

#[track_caller]
fn assert_quiet(text: &str) {
    assert_eq!(warnings(text), [""; 0], "{text}");
}

#[test]
fn programmers_signs_are_clue_types() {
    assert_eq!(solve("p q r\nu v w\n%%\n== q u\n!= p v"), ["p w\nq u\nr v\n"]);
    assert_eq!(solve("p q\nu v\n%%\n? q == u"), ["p v\nq u\n"]);
    assert_refused("p q\nu v\n%%\n<= q u", "<=", "`? a <= b`");
}

#[test]
fn a_symbol_beside_values_of_its_row_is_its_own_value() {
    let text = format!("{FEES}? fee(Jo) = fee(Ida) + £2\n= Lou £4");
    assert_eq!(solve(&text), ["Ida £1\nJo £3\nKit £2\nLou £4\n"]);
    for (clue, plainly) in [
        ("£2 + fee(Ida) = fee(Jo)", "2 + fee(Ida) = fee(Jo)"),
        ("abs(fee(Ida) - fee(Jo)) = £3", "abs(fee(Ida) - fee(Jo)) = 3"),
        ("£1 < fee(Ida) <= (£3)", "1 < fee(Ida) <= 3"),
        ("fee(Ida) = £1 + £2", "fee(Ida) = 3"),
        ("fee(Ida) = £2 or Jo = £2", "fee(Ida) = 2 or fee(Jo) = 2"),
        ("fee(Ida) = count(Jo = £2, Kit = £3)", "fee(Ida) = count(fee(Jo) = 2, fee(Kit) = 3)"),
    ] {
        let text = format!("{FEES}? {clue}");
        assert_eq!(solve(&text), solve(&format!("{FEES}? {plainly}")), "{clue}");
        assert_quiet(&text);
    }
    let times = "guest: Ida Jo Kit\ntime: 10am 11am 1pm\n%%\n? time(Ida) > 11am";
    assert_eq!(solve(times).len(), 2);
}

#[test]
fn an_amount_is_one_whichever_row_spells_it() {
    let rows = "guest: Ida Jo Kit\nfee: £5 £7 £9\ntip: £1 £4 £6\n%%\n";
    let by_symbol = solve(&format!("{rows}? fee(Ida) = fee(Jo) + £4"));
    assert_eq!(by_symbol, solve(&format!("{rows}? fee(Ida) = fee(Jo) + 4")));
}

#[test]
fn an_amount_beside_the_first_row_is_one_only_if_it_is_added() {
    let price = "price: $2 $4 $6\n";
    let name = "name: Ann Ben Cy\n";
    let rows = format!("{name}{price}tip: $1 $3 $5\n%%\n");
    assert_eq!(solve(&format!("{rows}? price(Ann) > $3")).len(), 24);
    assert_warns(&format!("{rows}? price(Ann) > $3"), "`3` for the amount");
    // Beside a value of the first row, a symbol is its own column's, unless it is added.
    let rows = format!("{price}{name}tip: $1 $3 $5\n%%\n");
    assert_eq!(solve(&format!("{rows}? price(Ann) = $3")).len(), 12);
    assert_eq!(solve(&format!("{rows}? price(Ann) > $3")).len(), 12);
    assert_warns(&format!("{rows}? price(Ann) > $3"), "`$3` alone");
    let rows = "price: $4 $5 $6\nname: Ann Ben Cy\ntip: $1 $3 $7\n%%\n";
    assert_eq!(solve(&format!("{rows}? price(Ann) = price(Ben) + $1")).len(), 12);
    assert_quiet(&format!("{rows}? price(Ann) = price(Ben) + $1\n? Ann = $3\n? tip(Ann) < $4"));
    assert_eq!(solve(&format!("{rows}? Ann = Ben + $1")).len(), 12);
    assert_warns(&format!("{rows}? Ann > $3"), "`$3` alone");
    assert_warns("price: R2 R4\nAnn Ben\nR1 R3\n%%\n? price(Ann) > R3", "`R3` alone");
}

#[test]
fn a_symbol_in_another_unit_or_in_quotes_is_a_place_with_a_warning() {
    let rows = "house: 1 2 3\nfloor: 1 2 3\nname: Ann Ben Cy\n";
    let text =
        format!("{rows}place: 1st 2nd 3rd\n%%\n? floor(Ann) = 2nd\n= 2nd house:3\n= Ann floor:3");
    assert_eq!(solve(&text).len(), 24);
    assert_warns(&text, "`2nd` alone");
    for (clue, plainly) in [
        (r#"floor(Ann) = "25""#, r#"floor(Ann) = house("25")"#),
        (r#"Ann = Ben + "20""#, r#"Ann = Ben + house("20")"#),
        (r#""20" = Ann - Ben"#, r#"house("20") = Ann - Ben"#),
    ] {
        let text = |clue| format!("{rows}age: 20 25 40\n%%\n? {clue}");
        assert_eq!(solve(&text(clue)), solve(&text(plainly)), "{clue}");
        assert_warns(&text(clue), "alone is a value of the first row");
    }
}

#[test]
fn units_are_not_mixed_in_silence() {
    let hours = "t: 1h 2h 3h\n";
    let minutes = "w: 1min 2min 3min\n";
    let name = "name: Ann Ben Cy\n";
    let text = |rows: [&str; 3], clue| format!("{}%%\n? {clue}", rows.concat());
    for rows in [[name, hours, minutes], [hours, name, minutes], [minutes, name, hours]] {
        assert_eq!(solve(&text(rows, "t(Ann) = t(Ben) + 2min")).len(), 0);
        assert_eq!(solve(&text(rows, "t(Ann) > t(Ben) + 2min")).len(), 18);
        assert_warns(&text(rows, "t(Ann) > 2min"), "`value(t(…))`");
        assert_eq!(solve(&text(rows, "value(t(Ann)) > 2min")).len(), 36);
    }
}

#[test]
fn an_amount_in_an_unknown_unit_is_offered_as_a_number() {
    assert_refused("₩1 ₩2 ₩9\nIda Jo Kit\n%%\n? Ida = Jo + ₩7", "₩7", "write `7`");
}

#[test]
fn an_amount_is_not_added_to_a_position() {
    for clue in ["Ida = Jo + £2", "Ida - £2 = Jo", "abs(Ida - Jo) > £2", "Ida = 2 * Jo - £2"] {
        assert_refused(&format!("{FEES_BY_SEAT}? {clue}"), "£2", "`fee(…)`");
    }
    assert_warns(&format!("{FEES_BY_SEAT}? Ida + Jo = £3"), "`£3` alone");
    assert_warns(&format!("{FEES_BY_SEAT}? fee(Ida) = Jo + 1"), "`fee(Jo)`");
    for clue in ["£2 = Ida + 1", "abs(£2 - Ida) = 2", "£1 < Ida < £2", "Ida = Jo + seat(£2)"] {
        assert_quiet(&format!("{FEES_BY_SEAT}? {clue}"));
    }
}

#[test]
fn thousands_may_be_set_apart_in_any_usual_way() {
    for gap in [" ", "\u{a0}", "\u{202f}", "\u{2009}", "'", "’", ","] {
        let text = format!("\"1{gap}000 m\" \"2{gap}500 m\" \"900 m\"\np q r\n%%\n? p = q + 1500");
        assert_eq!(solve(&text).len(), 1, "{gap:?}");
    }
    assert_eq!(solve("\"1 000\" \"2 000\" \"3 000\"\np q r\n%%\n? p = q + 1000").len(), 2);
    assert_refused("\"1 000,5\" \"2 000,5\"\np q\n%%\n? p - q = 1000", "p", "in doubt");
    assert_refused("1000 2000\np q\n%%\n? p = q + 1 000", "000", "thousands");
    assert_warns("1.000 2.000 3.000\np q r\n%%\n? p = q + 1000", "from 1.000 to 3.000");
    assert_warns("1k 2k 3k\np q r\n%%\n? p < 2500", "every arrangement");
}

#[test]
fn a_comment_without_its_space_is_one_error() {
    for (text, place) in [
        ("Ida Jo\nelk yak\n%%\n= Ida elk #Ida has \"the elk", "#Ida"),
        ("Ida Jo\nelk yak\n%%\n? Ida = elk #so she says", "#so"),
        ("Ida Jo\nelk yak\n%%\n#= Ida elk", "#="),
        ("Ida Jo\nelk yak\n%% #clues\n", "%% #clues"),
        ("#Two pets\nIda Jo\nelk yak\n%%\n= Ida elk", "#Two"),
        ("Ida Jo #people\nelk yak \"#pets\"\n%%\n= Ida elk", "#people"),
    ] {
        assert_refused(text, place, "comment");
        assert_eq!(Puzzle::parse(text).unwrap_err().len(), 1, "{text}");
    }
    for text in ["#a #b\nelk yak\n%%", "#1 none\nelk yak\n%%", "#a b\nelk yak\n%%\n= #a elk"] {
        assert_quiet(text);
    }
}

#[test]
fn a_list_of_phrases_is_not_split_into_words() {
    for separator in [", ", ",", " , ", "; ", "\t"] {
        let first = ["Miss Ida", "Mr Jo"].join(separator);
        let second = ["red elk", "old yak"].join(separator);
        assert_eq!(solve(&format!("{first}\n{second}\n%%")).len(), 2);
    }
    for rows in
        ["Ida, Jo\nred elk, yak", "Ida,Jo\nelk,yak", "first name: Ida Jo\npet kind: elk yak"]
    {
        assert_eq!(solve(&format!("{rows}\n%%")).len(), 2, "{rows}");
    }
    assert_warns("Miss Ida, Mr Jo\nred elk, old yak\n%%", "read as a list");
    assert_warns("Ida Jo, Kit\nelk yak gnu\n%%", "\"Ida Jo\" Kit");
    for rows in ["Ida, Jo,\nelk yak", "a:\tIda Jo\nb:\telk yak", "1,000 2,000\n1,5 2,5"] {
        assert_quiet(&format!("{rows}\n%%"));
    }
}

#[test]
fn a_clue_shows_that_a_comma_is_part_of_a_symbol() {
    assert_eq!(solve("a,b c,d\nx,y z,w\n%%\n= a,b x,y"), ["a,b x,y\nc,d z,w\n"]);
    let first = "Miss Ida, Mr Jo";
    assert_refused(&format!("{first}\nred elk, old yak\n%%\n= Miss Ida red elk"), "Miss", "quotes");
}

#[test]
fn an_order_of_names_beside_a_row_of_quantities_is_warned_of_once() {
    for row in ["£5 £7 £9", "9am 11am 1pm", "May June July", "first second third", "Rs5 Rs7 Rs9"]
    {
        let rows = format!("Ida Jo Kit\nwhen: {row}\nelk yak gnu\n%%\n");
        for clues in ["> elk yak\n> yak gnu", "1 elk yak", "A elk yak", "? elk = yak + 1"] {
            assert_warns(&format!("{rows}{clues}"), "the row `when`");
        }
        assert_quiet(&format!("{rows}= Ida elk\n? Jo != yak\n? when(elk) < when(yak)"));
    }
    assert_quiet("Ida Jo Kit\nx1 x2 x3\nelk yak gnu\n%%\n< elk yak");
    assert_quiet("left middle right\n5 7 9\nelk yak gnu\n%%\n< elk yak");
    assert_warns("Ida Jo Kit\nelk yak gnu\n%%\n< Ida Jo", "never move");
}

#[test]
fn values_that_differ_from_the_real_ones_are_warned_of() {
    // Each clue relies on more than the one before it.
    let clues = ["? p != q", "? p < q", "? p = q + 1", "? p = 2 * q"];
    for (row, sound_clues) in [
        ("January February March", 4),
        ("one two three", 4),
        ("1pm 2pm 3pm", 4),
        ("small medium large", 4),
        ("March April May", 3),
        ("Nov Dec Jan", 3),
        ("Saturday Sunday Monday", 3),
        ("ground 1st 2nd", 3),
        ("February April \"late May\"", 2),
        ("Mon Wed Fri", 2),
        ("first third fourth", 2),
        ("ten twenty twenty-one", 2),
        ("free $5 $10", 2),
        ("1:30 2:15 3:45", 2),
        ("April August July", 1),
        ("winter summer spring", 1),
        ("11:00 12:00 1:00", 1),
        ("12pm 1pm 2pm", 1),
    ] {
        for (index, clue) in clues.iter().enumerate() {
            let text = format!("when: {row}\np q r\n%%\n{clue}");
            if index < sound_clues {
                assert_quiet(&text);
            } else {
                assert_warns(&text, "the row `when`");
            }
        }
    }
    assert_warns("p q r\nwhen: 1pm 10am 11am\n%%\n? when(p) < when(q)", "as written");
}

#[test]
fn left_is_not_taken_for_less_in_silence() {
    for row in ["£9 £5 £7", "3rd 1st 2nd", "June March May"] {
        assert_warns(&format!("{row}\np q r\n%%\n< p q\n< q r"), "ascending");
    }
    for row in ["£5 £7 £9", "11:00 12:00 1:00", "Nov Jan Feb", "11pm 12am 1am"] {
        assert_quiet(&format!("{row}\np q r\n%%\n< p q"));
    }
}

#[test]
fn neighbours_have_no_direction() {
    assert_quiet("3 2 1\np q r\n%%\nA p r");
    assert_warns("3 2 1\np q r\n%%\nA p r\n< p r", "left");
    assert_warns("3 1 2\np q r\n%%\nA p r", "neighbours");
}

#[test]
fn new_puzzles_read_back_without_a_warning() {
    for rows in [
        "Ida Jo Kit Lou\n5 7 9 11\nelk yak gnu emu",
        "Feb May June Oct\n5 7 9 11\nelk yak gnu emu",
        "£9 £5 £7 £1\n5 7 9 11\nelk yak gnu emu",
        "£1 £2 £4 £8\n1 2 3 4\n\"#elk\" \"a,b\" \"c;\" \"d:\"",
    ] {
        let model = Puzzle::parse(&format!("{rows}\n%%")).unwrap();
        let generator = Generator::with_rows(&model, 1).unwrap();
        for number in 0..10 {
            assert_quiet(&generator.puzzle(number, Solver::new()).unwrap().unwrap().text);
        }
    }
}

#[test]
fn a_level_that_needs_clues_of_order_still_gets_them() {
    let model = Puzzle::parse("Ida Jo Kit Lou Max\n5 7 9 11 13\n%%").unwrap();
    let generator = Generator::with_rows(&model, 1).unwrap().level(Level::Hard);
    assert!(generator.puzzle(0, Solver::new()).unwrap().is_some());
}
