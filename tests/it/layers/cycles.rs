//! A module and its own files have one job. Any two others must not import each other, however
//! long the way round.

use super::source::Module;
use std::collections::{BTreeMap, BTreeSet};

type Graph = BTreeMap<String, BTreeSet<String>>;

/// An import between two files counts between the two siblings that they are in.
fn graph<'a>(imports: impl Iterator<Item = (&'a str, &'a str)>) -> Graph {
    let mut graph = Graph::new();
    for (from, to) in imports.filter(|(from, to)| !from.is_empty() && !to.is_empty()) {
        let [from, to] = [from, to].map(|path| Vec::from_iter(path.split("::")));
        if let Some(fork) = from.iter().zip(&to).position(|(one, other)| one != other) {
            graph.entry(from[..=fork].join("::")).or_default().insert(to[..=fork].join("::"));
        }
    }
    graph
}

/// The imports that are on a way round, or between two.
fn cycles(mut graph: Graph) -> Graph {
    loop {
        let before = graph.clone();
        let used = BTreeSet::from_iter(before.values().flatten());
        graph.values_mut().for_each(|uses| uses.retain(|it| before.contains_key(it)));
        graph.retain(|module, uses| !uses.is_empty() && used.contains(module));
        if graph == before {
            return graph;
        }
    }
}

fn imports() -> impl Iterator<Item = (&'static str, &'static str)> {
    Module::all().iter().flat_map(|it| it.uses.iter().map(|used| (&*it.path, &**used)))
}

#[test]
fn no_files_of_different_jobs_import_each_other() {
    let cycles = cycles(graph(imports()));
    assert!(cycles.is_empty(), "{cycles:#?}");
}

#[test]
fn a_screen_that_imported_the_shell_would_be_found() {
    let cycles = cycles(graph(imports().chain([("game::screens::help", "game::shell")])));
    assert!(cycles["game::shell"].contains("game::screens"));
}
