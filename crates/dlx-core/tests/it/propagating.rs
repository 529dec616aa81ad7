//! The propagator against a plain search, on random networks with a planted solution.

use dlx_core::InstructionSet;
use dlx_core::propagate::{
    Automaton, Move, Network, Propagator, Relation, Selection, Step, Sum, Term, Values, Variable,
};
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

type Assignment = Vec<usize>;

/// Keeps the plain search quick.
const MOST_ASSIGNMENTS: usize = 20_000;

fn only(value: usize) -> Values {
    1 << (value - 1)
}

fn set_of(variables: &[Variable], values: &[usize]) -> Values {
    variables.iter().fold(0, |set, &variable| set | only(values[variable]))
}

fn total_of(terms: &[Term], values: &[usize]) -> i32 {
    terms.iter().map(|term| term.weight * values[term.variable] as i32).sum()
}

fn accepts(automaton: &Automaton, values: &[usize]) -> bool {
    let mut states = vec![0];
    for (&variable, moves) in automaton.variables.iter().zip(&automaton.moves) {
        let is_made =
            |one: &&Move| states.contains(&one.from) && one.values & only(values[variable]) != 0;
        states = moves.iter().filter(is_made).map(|one| one.to).collect();
    }
    states.contains(&0)
}

fn holds(network: &Network, values: &[usize]) -> bool {
    let differ = |list: &[Variable]| set_of(list, values).count_ones() as usize == list.len();
    let is_related = |relation: &Relation| {
        let [first, second] = relation.variables.map(|variable| values[variable]);
        relation.partners[first - 1] & only(second) != 0
    };
    let is_selected =
        |Selection { variables, sets }: &Selection| sets.contains(&set_of(variables, values));
    network.permutations.iter().all(|list| differ(list))
        && network.pairs.iter().all(|pair| differ(pair))
        && network.relations.iter().all(is_related)
        && network.selections.iter().all(is_selected)
        && network.sums.iter().all(|sum| total_of(&sum.terms, values) == sum.total)
        && network.automata.iter().all(|automaton| accepts(automaton, values))
}

/// Tests every assignment within the domains, in ascending order.
fn plain_solutions(network: &Network) -> Vec<Assignment> {
    let mut assignments = vec![Vec::new()];
    for &domain in &network.domains {
        let values = (1..=network.size).filter(|&value| domain & only(value) != 0);
        let extended = |start: &Assignment| {
            Vec::from_iter(values.clone().map(|value| [&start[..], &[value]].concat()))
        };
        assignments = assignments.iter().flat_map(extended).collect();
    }
    assignments.retain(|values| holds(network, values));
    assignments
}

fn walked(network: &Network, instruction_set: InstructionSet) -> Vec<Assignment> {
    let propagator = Propagator::new(network.clone());
    let mut walk = propagator.walk(&network.domains, instruction_set);
    let mut found = Vec::new();
    loop {
        match walk.advance() {
            Step::Solution(sets) => {
                found.push(sets.iter().map(|set| set.ilog2() as usize + 1).collect());
            }
            Step::Tick => {}
            Step::Done => return found,
        }
    }
}

/// A network under construction, and values that meet nearly all of it.
struct Planter {
    random: Pcg64,
    network: Network,
    planted: Assignment,
}

impl Planter {
    /// The first `size` variables are a permutation, and there are a few more.
    fn new(size: usize, seed: u64) -> Self {
        let mut random = Pcg64::seed_from_u64(seed);
        let mut planted = Vec::from_iter(1..=size);
        planted.shuffle(&mut random);
        planted.extend((0..6).map(|_| random.random_range(1..=size)));
        let mut network = Network::new(planted.len(), size);
        network.permutations.push(Vec::from_iter(0..size));
        network.domains = planted.iter().map(|&value| only(value)).collect();
        Self { random, network, planted }
    }

    /// Gives some variables more values, and returns those variables.
    fn loosen(&mut self) -> Vec<Variable> {
        let count = self.planted.len();
        let loose = (0..count).sample(&mut self.random, 8);
        let assignments = |domains: &[Values]| -> usize {
            domains.iter().map(|domain| domain.count_ones() as usize).product()
        };
        for _ in 0..60 {
            let [variable, other] = [0; 2].map(|_| loose[self.random.random_range(0..loose.len())]);
            if 2 * assignments(&self.network.domains) <= MOST_ASSIGNMENTS {
                self.network.domains[variable] |= only(self.planted[other]);
            }
        }
        loose
    }

    fn any_values(&mut self) -> Values {
        self.random.random_range(0..1 << self.network.size)
    }

    fn add_constraint(&mut self, loose: &[Variable]) {
        let count = self.random.random_range(2..=6);
        let mut variables = loose.iter().copied().sample(&mut self.random, count);
        variables.shuffle(&mut self.random);
        let pair = [variables[0], variables[1]];
        match self.random.random_range(0..9) {
            0 => self.network.pairs.push(pair),
            1 => self.add_equality(pair),
            2 => self.add_relation(pair),
            3 => self.add_selection(variables),
            4 => self.add_automaton(variables),
            5 => self.add_sum(&variables, &[1, -1, 2, -3, 10, -1000]),
            6 => self.add_sum(&variables, &[1, -1]),
            _ => self.add_sum(&variables, &[1]),
        }
    }

    fn add_equality(&mut self, variables: [Variable; 2]) {
        let partners = (1..=self.network.size).map(only).collect();
        self.network.relations.push(Relation { variables, partners });
    }

    fn add_relation(&mut self, variables: [Variable; 2]) {
        let mut partners = Vec::from_iter((0..self.network.size).map(|_| self.any_values()));
        partners[self.planted[variables[0]] - 1] |= only(self.planted[variables[1]]);
        self.network.relations.push(Relation { variables, partners });
    }

    fn add_selection(&mut self, variables: Vec<Variable>) {
        let mut sets = vec![set_of(&variables, &self.planted)];
        for _ in 0..8 {
            let values = (1..=self.network.size).sample(&mut self.random, variables.len());
            sets.push(values.into_iter().map(only).sum());
        }
        sets.retain(|set| set.count_ones() as usize == variables.len());
        self.network.selections.push(Selection { variables, sets });
    }

    fn add_automaton(&mut self, variables: Vec<Variable>) {
        let mut moves = Vec::new();
        for (index, &variable) in variables.iter().enumerate() {
            let states = |index| if index == 0 || index == variables.len() { 0..1 } else { 0..2 };
            let mut layer = vec![Move { from: 0, to: 0, values: only(self.planted[variable]) }];
            for from in states(index) {
                for to in states(index + 1) {
                    layer.push(Move { from, to, values: self.any_values() });
                }
            }
            moves.push(layer);
        }
        self.network.automata.push(Automaton { variables, moves });
    }

    fn add_sum(&mut self, variables: &[Variable], weights: &[i32]) {
        let mut term = |&variable: &Variable| Term {
            variable,
            weight: weights[self.random.random_range(0..weights.len())],
        };
        let terms = Vec::from_iter(variables.iter().map(&mut term));
        self.network.sums.push(Sum { total: total_of(&terms, &self.planted), terms });
    }
}

#[test]
fn it_finds_each_solution_once_at_every_width_of_word() {
    for size in [4, 9, 12, 16, 25] {
        let mut solvable = 0;
        for seed in 0..60 {
            let mut planter = Planter::new(size, seed);
            let loose = planter.loosen();
            for _ in 0..=seed % 3 {
                planter.add_constraint(&loose);
            }
            let network = &planter.network;
            let mut found = walked(network, InstructionSet::Best);
            assert_eq!(found, walked(network, InstructionSet::Portable), "{network:?}");
            found.sort_unstable();
            assert_eq!(found, plain_solutions(network), "{network:?}");
            solvable += usize::from(!found.is_empty());
        }
        assert!(solvable > 30, "only {solvable} networks of size {size} had a solution");
    }
}

/// A Latin square, whose cells are dealt into sums with the totals of a planted one.
fn latin_square_with_sums(size: usize, seed: u64) -> (Network, Assignment) {
    let mut random = Pcg64::seed_from_u64(seed);
    let [rows, columns, labels] = [0; 3].map(|_| {
        let mut order = Vec::from_iter(0..size);
        order.shuffle(&mut random);
        order
    });
    let value_at = |cell: usize| labels[(rows[cell / size] + columns[cell % size]) % size] + 1;
    let planted = Vec::from_iter((0..size * size).map(value_at));
    let mut network = Network::new(size * size, size);
    for line in 0..size {
        network.permutations.push((0..size).map(|along| line * size + along).collect());
        network.permutations.push((0..size).map(|along| along * size + line).collect());
    }
    let mut cells = Vec::from_iter(0..size * size);
    cells.shuffle(&mut random);
    for chunk in cells.chunks(5) {
        let terms = Vec::from_iter(chunk.iter().map(|&variable| Term { variable, weight: 1 }));
        network.sums.push(Sum { total: total_of(&terms, &planted), terms });
    }
    (network, planted)
}

/// Fills the variables in order, and tests the permutations and the sums as it goes.
fn extend(network: &Network, values: &mut Assignment, found: &mut Vec<Assignment>) {
    let variable = values.len();
    if variable == network.domains.len() {
        found.extend(holds(network, values).then(|| values.clone()));
        return;
    }
    let lists = network.permutations.iter().filter(|list| list.contains(&variable));
    let earlier = Vec::from_iter(lists.flatten().copied().filter(|&other| other < variable));
    let taken = set_of(&earlier, values);
    for value in (1..=network.size).filter(|&value| taken & only(value) == 0) {
        values.push(value);
        extend(network, values, found);
        values.pop();
    }
}

#[test]
fn restarts_and_derived_sums_lose_no_solution_and_repeat_none() {
    let mut squares = Vec::new();
    let (mut plain, _) = latin_square_with_sums(5, 0);
    plain.sums.clear();
    extend(&plain, &mut Vec::new(), &mut squares);
    assert_eq!(squares.len(), 161_280);
    for seed in 0..12 {
        let (network, planted) = latin_square_with_sums(5, seed);
        let meets = |values: &&Assignment| {
            network.sums.iter().all(|sum| total_of(&sum.terms, values) == sum.total)
        };
        let expected = Vec::from_iter(squares.iter().filter(meets).cloned());
        let mut found = walked(&network, InstructionSet::Best);
        found.sort_unstable();
        assert!(found.contains(&planted));
        assert_eq!(found, expected, "seed {seed}");
    }
}
