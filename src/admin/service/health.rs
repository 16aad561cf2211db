use super::{catalogue, require_owner};
use crate::{
    admin::rules::{BackupStatus, FailingJob, Health},
    base::{ApiResult, Day},
    cards::service::CardService,
    platform::{db::daily_backup::DailyBackups, jobs::JobFailure, request::Call},
};

pub async fn load(call: &Call, card_service: &CardService) -> ApiResult<Health> {
    require_owner(call)?;
    let failing = |(name, JobFailure { since, cause, .. }): (&str, JobFailure)| FailingJob {
        name: name.to_owned(),
        age_seconds: call.arrived.seconds_since(since),
        cause,
    };
    Ok(Health {
        catalogue: catalogue::status(call, card_service).await?,
        backup: DailyBackups::of(&call.platform.settings)
            .map_or(BackupStatus::Off, |all| latest(all, Day::of(call.arrived))),
        failing: call.platform.failing_jobs.at(call.arrived).into_iter().map(failing).collect(),
    })
}

fn latest(backups: DailyBackups, today: Day) -> BackupStatus {
    let all = backups.list(today);
    let Some((_, file)) = all.first() else { return BackupStatus::NoneYet };
    let age = file.metadata().and_then(|file| file.modified()).ok().and_then(|written| written.elapsed().ok());
    BackupStatus::Made {
        file: std::path::absolute(file).as_ref().unwrap_or(file).display().to_string(),
        age_seconds: age.unwrap_or_default().as_secs() as u32,
        kept: all.len(),
    }
}
