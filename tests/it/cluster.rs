//! Shards, their records, and a count that GNU parallel resumes.

use predicates::str::contains;

use crate::run::{output, queens, run};

#[test]
fn merge_adds_shards_and_names_what_is_wrong() {
    let count_shard = |shard| output(&format!("dlx --count --shard {shard}/3"), queens(9));
    let records = [0, 1, 2].map(count_shard);
    assert_eq!(output("dlx merge", records.concat()), "352\n");
    let foreign = output("dlx --count --shard 2/3", queens(8));
    let unfinished = records[2].replace("true", "false");
    for (last, words) in [
        ("", "shard 2 of 3 is missing"),
        (&records[1], "shard 1 is repeated"),
        (&foreign, "shard 2 in <stdin>:3 is foreign"),
        (&unfinished, "shard 2 is unfinished"),
    ] {
        run("dlx merge", records[..2].concat() + last).code(2).stdout("").stderr(contains(words));
    }
}

/// Users keep these, so every later release must read them.
#[test]
fn records_of_version_1_are_read() {
    let first = concat!(
        r#"{"format":"dlx-shard","version":1,"input":"sha256:00","split":"01","#,
        r#""shard":0,"shards":2,"count":"18446744073709551615","finished":true}"#,
    );
    let second = first.replace(r#""shard":0"#, r#""shard":1"#);
    assert_eq!(output("dlx merge", format!("{first}{second}")), "36893488147419103230\n");

    let newer = first.replace(r#""version":1"#, r#""version":2"#);
    run("dlx merge", newer).code(2).stdout("").stderr(contains("needs a newer dlx"));
}

#[cfg(unix)]
mod gnu_parallel {
    use std::io::Write;
    use std::path::Path;
    use std::process::Command;

    use assert_cmd::assert::{Assert, OutputAssertExt};
    use predicates::str::contains;

    use crate::run::{binary, queens};

    /// Counts eight shards. On the first run, shard 5 is kept waiting for its input and killed.
    const COUNT: &str = r#"seq 0 7 | parallel --joblog log --resume-failed '
        echo {} >> started
        if [ {} = 5 ] && mkfifo stall 2>/dev/null; then
            "$DLX" --count --shard {}/8 stall > {}.json &
            kill -9 $!
            wait $!
        else
            "$DLX" -j1 --count --shard {}/8 big.dlx > {}.json
        fi'"#;
    const MERGE: &str = r#""$DLX" merge *.json"#;

    fn is_installed() -> bool {
        let version = Command::new("parallel").arg("--version").output();
        version.is_ok_and(|version| version.stdout.starts_with(b"GNU parallel"))
    }

    fn shell(script: &str, folder: &Path) -> Assert {
        Command::new("sh")
            .args(["-c", script])
            .env("DLX", binary("dlx"))
            .env("PARALLEL_HOME", folder)
            .current_dir(folder)
            .assert()
    }

    #[test]
    fn resumes_a_killed_shard() {
        if !is_installed() {
            // The test harness would hide `eprintln!`.
            let mut stderr = std::io::stderr();
            writeln!(stderr, "skipped: GNU parallel is not installed").unwrap();
            return;
        }
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path();
        std::fs::write(folder.join("big.dlx"), queens(10)).unwrap();

        shell(COUNT, folder).failure();
        shell(MERGE, folder).code(2).stdout("").stderr(contains("shard 5 of 8 is missing"));
        shell(COUNT, folder).success();
        shell(MERGE, folder).success().stdout("724\n");

        let started = std::fs::read_to_string(folder.join("started")).unwrap();
        let mut started: Vec<&str> = started.lines().collect();
        started.sort_unstable();
        assert_eq!(started, ["0", "1", "2", "3", "4", "5", "5", "6", "7"]);
    }
}
