//! Shards, their records, and counts that GNU parallel and Slurm resume.

use std::fs;

use predicates::str::contains;

use crate::run::{assert_short, command, output, queens, run};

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

#[test]
fn a_record_that_is_cut_short_hides_no_later_one() {
    let [first, second] = halves(6);
    for length in [1, 15, 22, first.len() - "}\n".len()] {
        let result = run("dlx merge", format!("{}{second}", &first[..length])).code(2).stdout("");
        result.stderr(contains("not a shard's record")).stderr(contains("shard 0 of 2 is missing"));
    }
}

/// Both records of a count of `n` queens.
fn halves(n: usize) -> [String; 2] {
    [0, 1].map(|shard| output(&format!("dlx --count --shard {shard}/2"), queens(n)))
}

#[test]
fn merge_of_a_problem_refuses_the_records_of_another() {
    let folder = tempfile::tempdir().unwrap();
    let problem = folder.path().join("problem.dlx");
    fs::write(&problem, format!("| A comment changes nothing.\n{}", queens(6))).unwrap();
    let merge =
        |records: String| command("dlx merge --of").arg(&problem).write_stdin(records).assert();
    let right = halves(6);
    let stale = halves(7).concat();

    merge(right.concat()).success().stdout("4\n");
    merge(stale.clone()).code(2).stdout("").stderr(contains("2 records of another input"));
    // The problem says which are foreign, even where they are the most.
    merge(stale + &right[0]).code(2).stdout("").stderr(contains("<stdin>:1 is foreign"));
}

#[test]
fn merge_reads_the_records_in_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let merge = || command("dlx merge").arg(folder.path()).assert();
    let [first, second] = halves(6);

    write("slurm-1.out", "a log");
    write(".0.json", "an editor's copy");
    merge().code(2).stderr(contains("has no .json or .jsonl file"));
    write("0.json", &first);
    write("1.json", "");
    merge().code(2).stderr(contains("shard 1 of 2 is missing"));
    write("again.jsonl", &second);
    merge().success().stdout("4\n").stderr("");
}

#[test]
fn the_most_shards_merge_and_their_faults_take_few_lines() {
    let record = |shard| {
        let search = r#""format":"dlx-shard","version":1,"input":"sha256:00","split":"01""#;
        format!(r#"{{{search},"shard":{shard},"shards":100000,"count":"3","finished":true}}"#)
    };
    let records = Vec::from_iter((0..100_000).map(record)).join("\n");
    assert_eq!(output("dlx merge", records.clone()), "300000\n");

    let result = run("dlx merge", records.replace("true", "false")).code(2).stdout("");
    let result = result.stderr(contains("also unfinished: 10-99999\n"));
    assert_short(&String::from_utf8_lossy(&result.get_output().stderr), 11);
}

/// Runs the documented script as Slurm would, with fewer tasks and shards.
#[cfg(unix)]
#[test]
fn the_slurm_script_counts_each_shard_and_resumes() {
    use assert_cmd::Command;

    use crate::run::binary;

    let page = fs::read_to_string("docs/cluster.md").unwrap();
    let script = page.split("```sh\n").find(|block| block.contains("#SBATCH")).unwrap();
    let (script, _) = script.split_once("```").unwrap();
    let script = script.replace("tasks=1000", "tasks=3").replace("shards=100000", "shards=8");
    let script = format!("dlx() {{ echo >> started; \"$DLX\" \"$@\"; }}\n{script}");

    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    fs::write(folder.join("big.dlx"), queens(8)).unwrap();
    fs::create_dir(folder.join("shards")).unwrap();
    let submit_and_merge = || {
        for task in ["0", "1", "2"] {
            let mut shell = Command::new("sh");
            shell.args(["-c", &script]).current_dir(folder).env("DLX", binary("dlx"));
            shell.env("SLURM_ARRAY_TASK_ID", task).env("SLURM_CPUS_PER_TASK", "1");
            shell.assert().success();
        }
        command("dlx merge --of big.dlx shards").current_dir(folder).assert().stdout("92\n");
        fs::read_to_string(folder.join("started")).unwrap().lines().count()
    };

    assert_eq!(submit_and_merge(), 8);
    let stopped = folder.join("shards/5.json");
    fs::write(&stopped, fs::read_to_string(&stopped).unwrap().replace("true", "false")).unwrap();
    assert_eq!(submit_and_merge(), 9);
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
