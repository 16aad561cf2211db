//! Background jobs, and which of them are failing on this server.

use super::{Platform, failure};
use crate::base::{Timestamp, text::lang};
use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

/// A job that runs until it fails never reports a success, so a failure lapses when no other follows in time.
const LAPSE_SECONDS: u32 = 60;

/// In English, which the logs use, and in French.
pub type JobName = (&'static str, &'static str);

#[derive(Clone)]
pub struct JobFailure {
    /// The first of those in a row.
    pub since: Timestamp,
    pub cause: String,
    lapses_at: Timestamp,
}

#[derive(Clone, Default)]
pub struct FailingJobs(Arc<Mutex<BTreeMap<JobName, JobFailure>>>);

impl FailingJobs {
    /// Each with its name in the caller's language.
    pub fn at(&self, now: Timestamp) -> Vec<(&'static str, JobFailure)> {
        let named =
            |(&(english, french), failure): (&JobName, &JobFailure)| (lang().pick(english, french), failure.clone());
        self.lock().iter().filter(|(_, failure)| now < failure.lapses_at).map(named).collect()
    }

    fn note(&self, name: JobName, period: Duration, outcome: Result<(), String>, now: Timestamp) {
        let mut failing = self.lock();
        let last = failing.remove(&name).filter(|last| now < last.lapses_at);
        if let Err(cause) = outcome {
            let lapses_at = now.plus_seconds(period.as_secs() as u32 + LAPSE_SECONDS);
            failing.insert(name, JobFailure { since: last.map_or(now, |last| last.since), cause, lapses_at });
        }
    }

    fn lock(&self) -> MutexGuard<'_, BTreeMap<JobName, JobFailure>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Platform {
    /// Runs a job now and at each period. A failure or a panic is logged and noted, and the next run tries again.
    pub fn every<F, E>(&self, period: Duration, name: JobName, job: impl Fn(Self) -> F + Send + Sync + 'static)
    where
        F: Future<Output = Result<(), E>> + Send,
        E: std::fmt::Display,
    {
        let platform = self.clone();
        self.spawn(async move {
            loop {
                let outcome = failure::logged(name.0, async { job(platform.clone()).await }).await;
                platform.failing_jobs.note(name, period, outcome, super::now());
                tokio::time::sleep(period).await;
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_is_failing_until_it_succeeds_or_runs_on() {
        let (jobs, name, period) = (FailingJobs::default(), ("sweep", "purger"), Duration::from_secs(10));
        let second = |seconds| Timestamp(0).plus_seconds(seconds);
        let since = |seconds| jobs.at(second(seconds)).pop().map(|(_, failure)| failure.since);
        jobs.note(name, period, Err("full".into()), second(5));
        jobs.note(name, period, Err("full".into()), second(15));
        assert_eq!([since(84), since(85)], [Some(second(5)), None]);
        jobs.note(name, period, Ok(()), second(25));
        assert_eq!(since(25), None);
    }
}
