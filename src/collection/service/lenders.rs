//! The members who have opened their cards to another, and what they can spare.

use super::cache::{CollectionCache, Stocks};
use crate::{
    base::{DAY_SECONDS, Member, MemberId},
    cards::rules::catalogue::{CardAt, Catalogue},
    collection::store::{
        self, CollectionRecord,
        loans::{self, Claims},
    },
    friends::{self, rules::Friend},
    platform::{
        self,
        db::{Conn, Db, DbResult},
    },
};
use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

/// For so long, a card that a lender has declined is only asked of them again on purpose.
const DECLINED_FOR_SECONDS: u32 = 7 * DAY_SECONDS;

/// Another member, with something open to someone.
pub struct Neighbour {
    pub member: Friend,
    pub is_friend: bool,
    pub record: CollectionRecord,
}

/// Friends come first.
pub async fn neighbours(conn: &mut Conn, viewer: MemberId) -> DbResult<Vec<Neighbour>> {
    let friends = friends::service::friend_ids(conn, viewer).await?;
    let others = store::open(conn).await?.into_iter().filter(|(member, _)| member.user_id != viewer);
    let mut neighbours: Vec<Neighbour> = others
        .map(|(member, record)| Neighbour { is_friend: friends.contains(&member.user_id), member, record })
        .collect();
    neighbours.sort_by_key(|neighbour| !neighbour.is_friend);
    Ok(neighbours)
}

/// A member's cards, and the loans that bear on them.
pub struct Lender {
    pub member: Friend,
    pub is_friend: bool,
    pub stocks: Arc<Stocks>,
    claims: HashMap<CardAt, Claims>,
    /// To the viewer, and lately.
    pub declined: HashSet<CardAt>,
}

impl Lender {
    /// Those who lend to `viewer`, friends first.
    pub async fn all_for(
        viewer: MemberId,
        db: &Db,
        cache: &CollectionCache,
        catalogue: &Arc<Catalogue>,
    ) -> DbResult<Vec<Self>> {
        let neighbours = neighbours(&mut db.read().await?, viewer).await?;
        let since = platform::now().minus_seconds(DECLINED_FOR_SECONDS);
        let mut declined = HashMap::<MemberId, HashSet<CardAt>>::new();
        for (lender, card) in loans::declined_since(&mut db.read().await?, viewer, since).await? {
            declined.entry(lender).or_default().extend(catalogue.card_by_oracle_id(card));
        }
        let mut lenders = Vec::new();
        for Neighbour { member, is_friend, record } in neighbours {
            if record.sharing.lending.admits(is_friend) {
                let stocks = cache.stocks(db, catalogue, member.user_id, record.stock_version).await?;
                let declined = declined.remove(&member.user_id).unwrap_or_default();
                lenders.push(Self { member, is_friend, stocks, claims: HashMap::new(), declined });
            }
        }
        Self::read_claims(&mut lenders, &mut db.read().await?, catalogue).await?;
        Ok(lenders)
    }

    /// A member's own cards, whomever they are open to.
    pub async fn own(member: &Member, db: &Db, cache: &CollectionCache, catalogue: &Arc<Catalogue>) -> DbResult<Self> {
        let member = Friend { user_id: member.id, name: member.name.clone() };
        let version = store::record(&mut db.read().await?, member.user_id).await?.stock_version;
        let stocks = cache.stocks(db, catalogue, member.user_id, version).await?;
        let mut own = Self { member, is_friend: false, stocks, claims: HashMap::new(), declined: HashSet::new() };
        Self::read_claims(std::slice::from_mut(&mut own), &mut db.read().await?, catalogue).await?;
        Ok(own)
    }

    pub async fn read_claims(lenders: &mut [Self], conn: &mut Conn, catalogue: &Catalogue) -> DbResult<()> {
        let only = match lenders {
            [] => return Ok(()),
            [lender] => Some(lender.member.user_id),
            _ => None,
        };
        let mut claims = loans::claims(conn, only).await?;
        for lender in lenders {
            let own = claims.remove(&lender.member.user_id).into_iter().flatten();
            lender.claims =
                own.filter_map(|(card, claims)| Some((catalogue.card_by_oracle_id(card)?, claims))).collect();
        }
        Ok(())
    }

    fn claims_on(&self, card: CardAt) -> Claims {
        self.claims.get(&card).copied().unwrap_or_default()
    }

    pub fn spare(&self, card: CardAt) -> u32 {
        self.stocks.of(card).spare(self.claims_on(card).lent)
    }

    /// The spare copies that nobody has asked for, unless the viewer was refused them.
    pub fn unclaimed(&self, card: CardAt) -> u32 {
        if self.declined.contains(&card) { 0 } else { self.spare(card).saturating_sub(self.claims_on(card).asked) }
    }

    pub fn spare_cards(&self) -> impl Iterator<Item = CardAt> {
        self.stocks.all().filter(|&(card, stock)| stock.spare(self.claims_on(card).lent) > 0).map(|(card, _)| card)
    }
}
