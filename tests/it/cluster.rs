//! Shards, their records, and a count that GNU parallel resumes.

use predicates::str::contains;

use crate::run::{binary, output, queens, run};

#[test]
fn merge_adds_shards_and_names_what_is_wrong() {
    let records: Vec<String> =
        (0..3).map(|shard| output(&format!("dlx --count --shard {shard}/3"), queens(9))).collect();
    assert_eq!(output("dlx merge", records.concat()), "352\n");
    let foreign = output("dlx --count --shard 2/3", queens(8));
    let unfinished = records[2].replace("true", "false");
    for (last, words) in [
        ("", "shard 2 of 3 is missing"),
        (&records[1], "shard 1 is repeated"),
        (&foreign, "foreign"),
        (&unfinished, "shard 2 is unfinished"),
    ] {
        run("dlx merge", records[..2].concat() + last).code(2).stdout("").stderr(contains(words));
    }
}

/// Users keep these, so every later release must read them.
#[test]
fn records_of_version_1_are_read() {
    let record = |shard: u32| {
        format!(
            r#"{{"format":"dlx-shard","version":1,"input":"sha256:00","split":"01","shard":{shard},"shards":2,"count":"18446744073709551615","finished":true}}"#
        )
    };
    assert_eq!(output("dlx merge", record(0) + &record(1)), "36893488147419103230\n");
    run("dlx merge", record(0).replace(":1,", ":2,")).code(2).stderr(contains("newer"));
}

#[cfg(unix)]
#[test]
fn gnu_parallel_resumes_a_killed_shard() {
    use std::io::Write;
    use std::process::Command;

    if !Command::new("parallel")
        .arg("--version")
        .output()
        .is_ok_and(|version| version.stdout.starts_with(b"GNU parallel"))
    {
        // The test harness would hide `eprintln!`.
        return writeln!(std::io::stderr(), "skipped: GNU parallel is not installed").unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("big.dlx"), queens(10)).unwrap();
    let shell = |script: &str| {
        let mut command = Command::new("sh");
        command
            .args(["-c", script])
            .env("DLX", binary("dlx"))
            .env("PARALLEL_HOME", folder.path())
            .current_dir(&folder)
            .output()
            .unwrap()
    };
    // On the first run, shard 5 is kept waiting for its input, and killed there.
    let script = r#"seq 0 7 | parallel --joblog log --resume-failed 'echo {} >> started
        if [ {} = 5 ] && mkfifo stall 2>/dev/null; then "$DLX" --count --shard {}/8 stall > {}.json & kill -9 $!; wait $!
        else "$DLX" -j1 --count --shard {}/8 big.dlx > {}.json; fi'"#;
    assert!(!shell(script).status.success());
    assert!(
        String::from_utf8_lossy(&shell("\"$DLX\" merge *.json").stderr)
            .contains("shard 5 of 8 is missing")
    );
    assert!(shell(script).status.success());
    assert_eq!(shell("\"$DLX\" merge *.json").stdout, b"724\n");
    assert_eq!(std::fs::read_to_string(folder.path().join("started")).unwrap().lines().count(), 9);
}
