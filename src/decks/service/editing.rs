//! Every write to a deck locks it, loads it, applies a rule and saves what differs.

use crate::{
    accounts,
    base::{ApiResult, MemberId},
    cards::rules::catalogue::Catalogue,
    collection,
    decks::{
        rules::{BUILT_MAX, Contents, DECKS_MAX, DeckError, DeckId, parse_format, parse_name},
        store::{self, NOT_MATCHED, contents, history},
    },
    entries::{
        self,
        rules::{Action, WriteKey},
    },
    platform::{self, db::Conn, request::Call},
};

pub struct Editing {
    pub conn: Conn,
    pub id: DeckId,
    owner: MemberId,
    before: Contents,
    pub deck: Contents,
}

impl Editing {
    /// It checks that the deck is the caller's.
    pub async fn begin(call: &Call, id: DeckId) -> ApiResult<Self> {
        let member = call.signed_in()?.id;
        let mut conn = call.write().await?;
        if !store::lock(&mut conn, member, id, call.arrived).await? {
            return Err(DeckError::NotFound.into());
        }
        Self::load(conn, id).await
    }

    /// `None` for a retry of a write that is already done.
    pub async fn begin_once(call: &Call, id: DeckId, key: String) -> ApiResult<Option<Self>> {
        let member = call.signed_in()?.id;
        let key = WriteKey::parse(key)?;
        let mut editing = Self::begin(call, id).await?;
        let is_new = entries::service::claim_write_key(&mut editing.conn, member, &key, call.arrived).await?;
        Ok(is_new.then_some(editing))
    }

    /// A retry finds the deck that its key made. A form posted before the wasm has loaded has no key.
    pub async fn create(call: &Call, name: &str, format: String, key: Option<String>) -> ApiResult<Self> {
        let member = call.signed_in()?.id;
        let name = parse_name(name)?;
        let format = parse_format(format)?;
        let key = WriteKey::parse(key.filter(|key| !key.is_empty()).unwrap_or_else(platform::random_token))?;
        let mut conn = call.write().await?;
        accounts::service::lock_member(&mut conn, member).await?;
        let id = store::create(&mut conn, member, &key, &name, &format, call.arrived).await?;
        if store::count(&mut conn, member).await? > DECKS_MAX {
            return Err(DeckError::TooMany.into());
        }
        Self::load(conn, id).await
    }

    async fn load(mut conn: Conn, id: DeckId) -> ApiResult<Self> {
        let record = store::find(&mut conn, id).await?.ok_or(DeckError::NotFound)?;
        let before = contents::load(&mut conn, &record).await?;
        Ok(Self { conn, id, owner: record.owner, deck: before.clone(), before })
    }

    /// False for the new deck that a retry finds already filled.
    pub fn is_blank(&self) -> bool {
        self.deck.entries.is_empty() && self.deck.unmatched_lines.is_empty()
    }

    /// With an action, it can be undone.
    pub async fn commit(mut self, catalogue: &Catalogue, action: Option<Action>) -> ApiResult<()> {
        // An edit brings no new line to match, unlike an import, a copy, an undo or a new list.
        let matched_with = matches!(action, None | Some(Action::Rewrite)).then_some(NOT_MATCHED);
        if let Some(action) = action {
            let steps = self.deck.steps_back_to(&self.before);
            if !steps.is_empty() {
                history::push_undo(&mut self.conn, self.id, &action, &steps).await?;
            }
        }
        store::save(&mut self.conn, self.id, catalogue, [&self.before, &self.deck], matched_with).await?;
        if self.before.is_built || self.deck.is_built {
            collection::service::note_built_change(&mut self.conn, self.owner).await?;
        }
        if self.deck.is_built
            && !self.before.is_built
            && store::count_built(&mut self.conn, self.owner).await? > BUILT_MAX
        {
            return Err(DeckError::TooManyBuilt.into());
        }
        Ok(self.conn.commit().await?)
    }
}
