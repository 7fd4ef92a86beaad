//! Which solver takes which game.

use super::Args;
use super::answer::Answer;
use crate::games::{AnyGame, AnyHistory};
use crate::solver::kalah::Task;
use crate::solver::{self, Failure, Resources, Watch, abapa};
use crate::text::{Refusal, side_name, t};

/// Before any work is done, or any file touched.
pub fn check(game: &AnyGame, args: &Args) -> Result<(), Refusal> {
    Err(Refusal::new(match game.history() {
        AnyHistory::Oware(history) if !abapa::covers(history.game()) => {
            t!("rules-error-oware-unsolvable")
        }
        AnyHistory::Oware16(_) => t!("rules-error-oware-unsolvable"),
        _ if game.ending().is_some() => t!("solve-game-over"),
        AnyHistory::Kalah(_) => return Ok(()),
        _ if args.line => t!("solve-line-only-kalah"),
        AnyHistory::Fangqi(_) => return Ok(()),
        AnyHistory::Oware(history) => {
            let seeds = abapa::seeds_of(history);
            return Ok(abapa::check_size(seeds, args.resources.resources())?);
        }
    }))
}

pub fn solve(
    game: &AnyGame,
    task: Task,
    resources: Resources,
    watch: &Watch,
) -> Result<Answer, Failure> {
    let mut answer = None;
    solve_each(
        std::slice::from_ref(game),
        task,
        resources,
        watch,
        &mut |it| answer = Some(it),
    )?;
    Ok(answer.expect("each game gets an answer"))
}

/// Games of the same rules that have passed [`check`], in turn and with one set of tables.
pub fn solve_each(
    games: &[AnyGame],
    task: Task,
    resources: Resources,
    watch: &Watch,
    answered: &mut dyn FnMut(Answer),
) -> Result<(), Failure> {
    let (mut kalah, mut fangqi, mut oware) = (Vec::new(), Vec::new(), Vec::new());
    for game in games {
        match game.history() {
            AnyHistory::Kalah(history) => kalah.push(history),
            AnyHistory::Fangqi(history) => fangqi.push(history),
            AnyHistory::Oware(history) => oware.push(history),
            AnyHistory::Oware16(_) => unreachable!("it is refused first"),
        }
    }
    let mut turns = games
        .iter()
        .map(|it| side_name(it.rules(), it.turn()))
        .enumerate();
    let mut next = || turns.next().expect("each game is solved once");
    if let Some(first) = kalah.first() {
        let positions = Vec::from_iter(kalah.iter().map(|it| *it.position()));
        solver::kalah::solve_each(
            first.game(),
            &positions,
            task,
            resources,
            watch,
            &mut |solution| {
                let (index, side) = next();
                answered(Answer::of_kalah(&side, kalah[index], &solution));
            },
        )?;
    }
    if let Some(first) = fangqi.first() {
        let positions = Vec::from_iter(fangqi.iter().map(|it| *it.position()));
        solver::fangqi::solve_each(first.game(), &positions, resources, watch, &mut |scores| {
            let (index, side) = next();
            answered(Answer::of_fangqi(&side, fangqi[index], &scores, task.all));
        })?;
    }
    if let Some(first) = oware.first() {
        abapa::solve_each(&oware, resources, watch, &mut |moves| {
            let (index, side) = next();
            answered(Answer::of_abapa(
                &side,
                &games[index],
                first.game(),
                &moves,
                task.all,
            ));
        })?;
    }
    Ok(())
}
