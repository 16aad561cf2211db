use super::rules::{ClubSettings, DownloadStatus, Notice};
use crate::platform::{
    db::{Conn, DbResult, sql},
    picture::Picture,
};
use base64::prelude::{BASE64_STANDARD, Engine};

/// Makes the club's other writers wait for this transaction.
pub async fn lock(conn: &mut Conn) -> DbResult<()> {
    sql("UPDATE club SET id = id").run(conn).await.map(drop)
}

pub async fn download(conn: &mut Conn) -> DbResult<Option<DownloadStatus>> {
    sql("SELECT download FROM club").one(conn, |row| row.json("download")).await
}

pub async fn set_download(conn: &mut Conn, download: &DownloadStatus) -> DbResult<()> {
    sql("UPDATE club SET download = $1").json(download).run(conn).await.map(drop)
}

pub async fn settings_version(conn: &mut Conn) -> DbResult<i64> {
    sql("SELECT settings_version FROM club").one(conn, |row| row.get("settings_version")).await
}

pub async fn settings(conn: &mut Conn) -> DbResult<ClubSettings> {
    sql("SELECT settings FROM club").one(conn, |row| row.json("settings")).await
}

pub async fn set_settings(conn: &mut Conn, settings: &ClubSettings) -> DbResult<()> {
    sql("UPDATE club SET settings = $1, settings_version = settings_version + 1")
        .json(settings)
        .run(conn)
        .await
        .map(drop)
}

pub async fn logo(conn: &mut Conn) -> DbResult<Option<Picture>> {
    let stored = sql("SELECT picture FROM club_logo").first(conn, |row| row.get::<String>("picture")).await?;
    Ok(stored.and_then(|text| Picture::of(BASE64_STANDARD.decode(text).ok()?.into())))
}

pub async fn set_logo(conn: &mut Conn, logo: Option<&Picture>) -> DbResult<()> {
    sql("UPDATE club SET settings_version = settings_version + 1").run(conn).await?;
    sql("DELETE FROM club_logo").run(conn).await?;
    let Some(logo) = logo else { return Ok(()) };
    sql("INSERT INTO club_logo (picture) VALUES ($1)")
        .text(BASE64_STANDARD.encode(logo.bytes()))
        .run(conn)
        .await
        .map(drop)
}

pub async fn notice(conn: &mut Conn) -> DbResult<Option<Notice>> {
    sql("SELECT notice FROM club").one(conn, |row| row.json("notice")).await
}

pub async fn set_notice(conn: &mut Conn, notice: &Option<Notice>) -> DbResult<()> {
    sql("UPDATE club SET notice = $1").json(notice).run(conn).await.map(drop)
}
