use crate::{
    accounts::service::require_organiser,
    admin::{
        rules::{Bilingual, Notice, Part, Version},
        store,
    },
    base::ApiResult,
    platform::request::Call,
};

/// If there is one that the caller may see.
pub async fn load(call: &Call) -> ApiResult<Option<Notice>> {
    let notice = store::notice(&mut call.platform.db.read().await?).await?;
    Ok(notice.filter(|notice| notice.is_public || call.member.is_some()))
}

/// A blank text takes it down.
pub async fn post(call: &Call, typed: Bilingual, is_public: bool, seen: Option<Version>) -> ApiResult<()> {
    require_organiser(call)?;
    let text = Bilingual { en: Part::Notice.read(&typed.en)?, fr: Part::Notice.read(&typed.fr)? };
    let notice = (text != Bilingual::default()).then_some(Notice { text, is_public });
    let mut conn = call.write().await?;
    store::lock(&mut conn).await?;
    Version::of(&store::notice(&mut conn).await?.unwrap_or_default()).require_seen(seen)?;
    store::set_notice(&mut conn, &notice).await?;
    Ok(conn.commit().await?)
}
