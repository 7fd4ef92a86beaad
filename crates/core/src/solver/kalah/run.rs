//! One run of the solver: which tests it makes, and what it reports and keeps of them.

use super::narrowing::Narrowing;
use super::numbering::arrangements;
use super::row::{Row, playable};
use super::search::Answer;
use super::sowing::{Board, Sown};
use super::tables::GrowingTables;
use super::work::{Finding, Work};
use super::{Solution, Task, lead};
use crate::games::GameError;
use crate::games::kalah::{Kalah, Position};
use crate::machine::workers;
use crate::solver::{Bounds, Failure, Resources, Stage, Watch};

/// A test that takes so many nodes is set aside while the outer bounds are tightened, so that a
/// run that never ends has something to show. The allowance then doubles.
const FIRST_ALLOWANCE: u64 = 1 << 18;
/// Each outer bound gets this small a part of the allowance.
const OUTER_SHARE: u64 = 200;
/// Where a test is expected to take so many nodes, each outer bound first gets a few.
const LONG_TEST: u64 = 50_000_000;
const FIRST_OUTER_NODES: u64 = 200_000;
/// With more boards than this a game is far beyond any machine, unless it is all but over.
const MAX_BOARDS: u64 = u64::MAX - 1;
const NODES_FOR_THE_HOPELESS: u64 = 20_000;
/// So many entries of the hash table are kept: a file of under 3 MB.
const KEPT_PROOFS: usize = 100_000;

pub struct Run<'a, R> {
    pub tables: GrowingTables<'a, R>,
    root: Board<R>,
    lead: i32,
    task: Task<'a>,
    findings: Vec<Finding>,
    watch: &'a Watch<'a>,
}

/// The position, or the board after one of its moves.
#[derive(Clone, Copy)]
struct Subject<R> {
    after: Option<u8>,
    step: Sown<R>,
}

impl<'a, R: Row> Run<'a, R> {
    pub fn new(
        game: &Kalah,
        position: &Position,
        task: Task<'a>,
        resources: Resources,
        watch: &'a Watch<'a>,
    ) -> Result<Self, Failure> {
        let (root, none) = (Board::of(position), Work::default());
        let earlier = task.earlier.unwrap_or(&none);
        watch.count(earlier.nodes);
        Ok(Self {
            tables: GrowingTables::new(game, root.seeds(), &earlier.proofs, resources, watch)?,
            root,
            lead: lead(position),
            task,
            findings: earlier.findings.clone(),
            watch,
        })
    }

    /// Keeps the tables, which were sized for at least so many seeds.
    pub fn turn_to(&mut self, position: &Position) {
        (self.root, self.lead) = (Board::of(position), lead(position));
    }

    pub fn solve(&mut self) -> Result<Solution, Failure> {
        let solution = self.solution();
        self.keep();
        self.findings.clear();
        solution
    }

    fn solution(&mut self) -> Result<Solution, Failure> {
        let solved = self.narrow(Subject {
            after: None,
            step: Sown::stay(self.root),
        })?;
        let margin = self.lead + solved.lower;
        let best = solved.pit.expect("narrowing ends with a move") as u8;
        workers::lock(&self.watch.progress).best = Some(best);
        let pits: Vec<_> = playable(self.root.mine).filter(|_| self.task.all).collect();
        if self.task.all {
            self.publish(Some(best), Bounds::exactly(margin));
        }
        let mut margins = Vec::new();
        for pit in pits.into_iter().rev() {
            let sower = &self.tables.view().endgame.sower;
            let (after, step) = (Some(pit as u8), sower.play(self.root, pit));
            let margin = match sower.final_value(step.board) {
                Some(value) => self.lead + step.worth(value),
                None if after == Some(best) => margin,
                None => self.lead + step.worth(self.narrow(Subject { after, step })?.lower),
            };
            self.publish(after, Bounds::exactly(margin));
            margins.push((pit as u8, margin));
        }
        let line = match self.task.line {
            true => self.line(solved.lower, best)?,
            false => Vec::new(),
        };
        Ok(Solution {
            margin,
            pit: best,
            margins,
            line,
        })
    }

    /// Every board on the way has a known value, so any move that is proved to reach it is best.
    fn line(&mut self, mut value: i32, best: u8) -> Result<Vec<u8>, Failure> {
        let (mut line, mut board) = (vec![best], self.root);
        loop {
            let sower = &self.tables.view().endgame.sower;
            let step = sower.play(board, line[line.len() - 1].into());
            if sower.final_value(step.board).is_some() {
                return Ok(line);
            }
            (board, value) = (
                step.board,
                if step.again {
                    value - step.gain
                } else {
                    step.gain - value
                },
            );
            let stage = Stage::Line {
                number: line.len() + 1,
            };
            let answer = self.test(board, value, u64::MAX, stage)?;
            line.push(answer.expect("it had no limit").pit as u8);
        }
    }

    fn narrow(&mut self, subject: Subject<R>) -> Result<Narrowing, Failure> {
        let board = subject.step.board;
        let mut known = Narrowing::new(&self.tables.view(), board);
        if let Some(found) = self.findings.iter().find(|it| it.after == subject.after) {
            (known.lower, known.upper) = (found.value.lower, found.value.upper);
            known.pit = found.pit.map(usize::from);
        }
        self.note(subject, &known);
        let pits = 2 * self.tables.view().endgame.sower.pits;
        if arrangements(pits, self.root.seeds()) > MAX_BOARDS {
            while let Some(target) = known.target() {
                if !self.try_target(subject, &mut known, target, NODES_FOR_THE_HOPELESS)? {
                    return Err(GameError::TooManyPositions {
                        seeds: self.root.seeds(),
                        pits,
                    }
                    .into());
                }
            }
        }
        let expected = known
            .target()
            .map_or(0, |target| self.tables.expected(board, target));
        self.tables.advise(expected);
        if expected > LONG_TEST {
            self.tighten(subject, &mut known, FIRST_OUTER_NODES)?;
        }
        let mut allowance = FIRST_ALLOWANCE;
        while let Some(target) = known.target() {
            if !self.try_target(subject, &mut known, target, allowance)? {
                self.tighten(subject, &mut known, allowance / OUTER_SHARE)?;
                allowance *= 2;
            }
        }
        Ok(known)
    }

    /// Spends up to so many nodes on each outer bound.
    fn tighten(
        &mut self,
        subject: Subject<R>,
        known: &mut Narrowing,
        nodes: u64,
    ) -> Result<(), Failure> {
        for upper in [true, false] {
            let (end, mut stride) = (self.watch.nodes() + nodes, 1);
            while let Some(target) = known.outer_target(upper, stride)
                && self.try_target(
                    subject,
                    known,
                    target,
                    end.saturating_sub(self.watch.nodes()),
                )?
            {
                stride += 1;
            }
        }
        Ok(())
    }

    /// Returns whether the test was finished within so many nodes.
    fn try_target(
        &mut self,
        subject: Subject<R>,
        known: &mut Narrowing,
        target: i32,
        nodes: u64,
    ) -> Result<bool, Failure> {
        let stage = Stage::Testing {
            margin: self.lead + subject.step.worth(target),
            pit: subject.after,
        };
        let Some(answer) = self.test(subject.step.board, target, nodes, stage)? else {
            return Ok(false);
        };
        known.learn(target, answer);
        self.note(subject, known);
        Ok(true)
    }

    /// Whether `board` reaches `target`, or `None` if that takes more than `nodes` nodes.
    fn test(
        &mut self,
        board: Board<R>,
        target: i32,
        nodes: u64,
        stage: Stage,
    ) -> Result<Option<Answer>, Failure> {
        let (watch, keeper) = (self.watch, self.task.keeper);
        let limit = watch.nodes().saturating_add(nodes);
        let is_due = || keeper.is_some_and(|keeper| keeper.is_due());
        loop {
            let pause = limit.min(self.tables.grow_for(board, target)?);
            watch.set_stage(stage);
            let poll = |nodes| watch.count(nodes) >= pause || watch.stopped() || is_due();
            // A search that starts again finds what it had finished in the hash table.
            match self
                .tables
                .view()
                .test(board, target, self.tables.threads, &poll)
            {
                Ok(answer) => return Ok(Some(answer)),
                Err(_) if watch.stopped() => return Err(Failure::Stopped),
                Err(_) if watch.nodes() >= limit => return Ok(None),
                Err(_) if is_due() => self.keep(),
                Err(_) => {}
            }
        }
    }

    fn keep(&self) {
        if let Some(keeper) = self.task.keeper {
            keeper.keep(&|| Work {
                nodes: self.watch.nodes(),
                findings: self.findings.clone(),
                proofs: self.tables.view().hash.dearest(KEPT_PROOFS),
            });
        }
    }

    fn note(&mut self, Subject { after, step }: Subject<R>, known: &Narrowing) {
        let (lower, upper) = (known.lower, known.upper);
        self.findings.retain(|finding| finding.after != after);
        self.findings.push(Finding {
            after,
            value: Bounds { lower, upper },
            pit: known.pit.map(|pit| pit as u8),
        });
        let [one, other] = [lower, upper].map(|value| self.lead + step.worth(value));
        self.publish(
            after,
            Bounds {
                lower: one.min(other),
                upper: one.max(other),
            },
        );
    }

    fn publish(&self, pit: Option<u8>, mut bounds: Bounds) {
        let mut progress = workers::lock(&self.watch.progress);
        let Some(pit) = pit else {
            progress.margin = Some(bounds);
            return;
        };
        bounds.upper = progress
            .margin
            .map_or(bounds.upper, |best| best.upper.min(bounds.upper));
        progress.moves.retain(|&(other, _)| other != pit);
        progress.moves.push((pit, bounds));
    }
}
