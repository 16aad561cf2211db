use super::rules::DownloadStatus;
use crate::platform::db::{Conn, DbResult, sql};

pub async fn download(conn: &mut Conn) -> DbResult<Option<DownloadStatus>> {
    sql("SELECT download FROM club").one(conn, |row| row.json("download")).await
}

/// Makes the club's other writers wait for this transaction.
pub async fn lock(conn: &mut Conn) -> DbResult<Option<DownloadStatus>> {
    sql("UPDATE club SET download = download RETURNING download").one(conn, |row| row.json("download")).await
}

pub async fn set_download(conn: &mut Conn, download: &DownloadStatus) -> DbResult<()> {
    sql("UPDATE club SET download = $1").json(download).run(conn).await.map(drop)
}
