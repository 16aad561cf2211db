use anyhow::Result;
use std::{hint::black_box, time::Instant};

/// For each query, the seconds that each run took.
pub struct Times(pub Vec<Vec<f64>>);

impl Times {
    pub fn of(queries: &[String]) -> Self {
        Self(vec![Vec::new(); queries.len()])
    }

    /// Goes through the queries in order, `passes` times.
    pub fn add<T>(&mut self, passes: usize, mut ask: impl FnMut(usize) -> Result<T>) -> Result<()> {
        for _ in 0..passes {
            for (at, times) in self.0.iter_mut().enumerate() {
                times.push(seconds(|| ask(at))?);
            }
        }
        Ok(())
    }

    /// In microseconds.
    pub fn medians(&self) -> Vec<f64> {
        self.0.iter().map(|times| median(times) * 1e6).collect()
    }

    pub fn print(&self, queries: &[String]) {
        let medians = self.medians();
        println!("{:>9}  query", "µs");
        for (query, time) in queries.iter().zip(&medians) {
            println!("{time:>9.1}  {query}");
        }
        println!("{:>9.1}  geometric mean", geometric_mean(&medians));
    }
}

pub fn seconds<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let started = Instant::now();
    black_box(work()?);
    Ok(started.elapsed().as_secs_f64())
}

/// Adds the microseconds that `work` takes to `micros`.
pub fn timed<T>(micros: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = black_box(work());
    micros.push(started.elapsed().as_secs_f64() * 1e6);
    result
}

pub fn quantile(samples: &[f64], share: f64) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    let place = (sorted.len().saturating_sub(1) as f64 * share).round() as usize;
    sorted.get(place).copied().unwrap_or(f64::NAN)
}

pub fn median(samples: &[f64]) -> f64 {
    quantile(samples, 0.5)
}

pub fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

pub fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}
