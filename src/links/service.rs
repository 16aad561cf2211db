use super::{
    rules::{ClubLink, Link, LinkDraft, LinkError, LinkId, MOST_PER_MEMBER},
    store::{self, Viewer},
};
use crate::{
    base::{ApiResult, text::lang},
    platform::{
        self,
        db::{Conn, Db, DbResult},
        request::Call,
    },
};
use rand::RngExt;

/// For the site's owner. The caller checks that it is them.
pub use super::store::{delete as delete_link, of_members as links_of_members};

/// Enough that two links never draw the same, nor a new one that of a deleted one.
const CODE_LENGTH: usize = 10;

fn viewer(call: &Call) -> Viewer {
    Viewer { member: call.member_id(), lang: lang() }
}

fn new_code() -> String {
    platform::random_token()[..CODE_LENGTH].to_owned()
}

pub async fn all(call: &Call, only_favourites: bool) -> ApiResult<Vec<Link>> {
    Ok(store::all(&mut call.platform.db.read().await?, viewer(call), only_favourites).await?)
}

pub async fn find(call: &Call, id: LinkId) -> ApiResult<Link> {
    Ok(store::find(&mut call.platform.db.read().await?, viewer(call), id).await?.ok_or(LinkError::NotFound)?)
}

pub async fn random(call: &Call) -> ApiResult<Link> {
    let mut links = all(call, false).await?;
    if links.is_empty() {
        return Err(LinkError::NoneToPick.into());
    }
    Ok(links.swap_remove(rand::rng().random_range(0..links.len())))
}

pub async fn add(call: &Call, title: &str, url: &str, description: &str) -> ApiResult<Link> {
    let owner = call.signed_in()?.id;
    let draft = LinkDraft::parse(title, url, description)?;
    let mut conn = call.write().await?;
    let is_new = store::insert(&mut conn, owner, &new_code(), &draft, call.arrived).await?.is_some();
    if is_new && store::count_of(&mut conn, owner).await? > MOST_PER_MEMBER {
        return Err(LinkError::TooMany.into());
    }
    let listed = store::with_url(&mut conn, viewer(call), &draft.url).await?;
    let link = listed.filter(|link| link.is_yours).ok_or(LinkError::AlreadyListed)?;
    // Only the very same link again is a retry.
    if (&link.title, &link.description) != (&draft.title, &draft.description) {
        return Err(LinkError::AlreadyYours.into());
    }
    conn.commit().await?;
    Ok(link)
}

pub async fn edit(call: &Call, id: LinkId, title: &str, url: &str, description: &str) -> ApiResult<Link> {
    call.signed_in()?;
    let draft = LinkDraft::parse(title, url, description)?;
    let mut conn = call.write().await?;
    let link = own(&mut conn, call, id).await?.ok_or(LinkError::NotFound)?;
    if store::with_url(&mut conn, viewer(call), &draft.url).await?.is_some_and(|other| other.id != id) {
        return Err(LinkError::AlreadyListed.into());
    }
    store::update(&mut conn, id, &draft).await?;
    conn.commit().await?;
    Ok(Link { title: draft.title, url: draft.url, description: draft.description, ..link })
}

pub async fn delete(call: &Call, id: LinkId) -> ApiResult<()> {
    call.signed_in()?;
    let mut conn = call.write().await?;
    if own(&mut conn, call, id).await?.is_some() {
        store::delete(&mut conn, id).await?;
    }
    Ok(conn.commit().await?)
}

async fn own(conn: &mut Conn, call: &Call, id: LinkId) -> ApiResult<Option<Link>> {
    match store::find(conn, viewer(call), id).await? {
        Some(link) if !link.is_yours => Err(LinkError::NotYours.into()),
        found => Ok(found),
    }
}

pub async fn set_favourite(call: &Call, id: LinkId, on: bool) -> ApiResult<Link> {
    let member = call.signed_in()?.id;
    let mut conn = call.write().await?;
    store::set_favourite(&mut conn, member, id, on).await?;
    conn.commit().await?;
    find(call, id).await
}

pub async fn with_code(call: &Call, code: &str) -> ApiResult<Link> {
    // PostgreSQL would refuse a NUL.
    if !code.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Err(LinkError::NotFound.into());
    }
    let found = store::with_code(&mut call.platform.db.read().await?, viewer(call), &code.to_ascii_lowercase()).await?;
    Ok(found.ok_or(LinkError::NotFound)?)
}

pub async fn count_click(db: &Db, id: LinkId) -> DbResult<()> {
    let mut conn = db.write().await?;
    store::count_click(&mut conn, id).await?;
    conn.commit().await
}

/// Makes the club's links those of the site file. One whose address is unchanged keeps its clicks and favourites.
pub async fn follow_site_file(db: &Db, links: &[ClubLink]) -> DbResult<()> {
    let mut conn = db.write().await?;
    let now = platform::now();
    for (id, url) in store::of_club(&mut conn).await? {
        if links.iter().all(|link| link.english.url != url) {
            store::delete(&mut conn, id).await?;
        }
    }
    for link in links {
        store::put_for_club(&mut conn, &new_code(), link, now).await?;
    }
    conn.commit().await
}
