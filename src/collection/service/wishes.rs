//! Where one member's wishlist meets another's spare cards.

use super::{
    CollectionCache,
    lenders::{self, Lender, Neighbour},
    supply::{self, OFFERS_SHOWN},
};
use crate::{
    base::{ApiResult, text::lang},
    cards::rules::catalogue::{CardAt, Catalogue},
    collection::{
        rules::{Supply, WishMatch, Wishes},
        store,
    },
    platform::request::Call,
};
use std::{collections::HashMap, sync::Arc};

const MATCHES_SHOWN: usize = 300;

type WantedBy = Vec<(String, u32)>;

pub async fn matches(call: &Call, cache: &CollectionCache, catalogue: &Arc<Catalogue>) -> ApiResult<Wishes> {
    let member = call.signed_in()?;
    let db = &call.platform.db;
    let sharing = store::record(&mut db.read().await?, member.id).await?.sharing;
    let own = Lender::own(member, db, cache, catalogue).await?;
    let wished: Vec<CardAt> = own.stocks.all().filter(|(_, stock)| stock.wished > 0).map(|(card, _)| card).collect();

    let lenders = Lender::all_for(member.id, db, cache, catalogue).await?;
    let offered = wished.iter().copied().filter(|&card| lenders.iter().any(|lender| lender.spare(card) > 0));
    let mut offered: Vec<CardAt> = offered.collect();

    let mut wanted_by = HashMap::<CardAt, WantedBy>::new();
    let neighbours = lenders::neighbours(&mut db.read().await?, member.id).await?;
    for Neighbour { member: other, is_friend, record } in neighbours {
        if record.sharing.wishlist.admits(is_friend) && sharing.lending.admits(is_friend) {
            let stocks = cache.stocks(db, catalogue, other.user_id, record.stock_version).await?;
            for (card, stock) in stocks.all().filter(|&(card, stock)| stock.wished > 0 && own.spare(card) > 0) {
                wanted_by.entry(card).or_default().push((other.name.clone(), stock.wished));
            }
        }
    }
    let mut wanted: Vec<CardAt> = wanted_by.keys().copied().collect();

    let mut left_out = 0;
    for cards in [&mut offered, &mut wanted] {
        cards.sort_by_key(|&card| lang().pick(card as u32, catalogue.names.french_rank(card)));
        left_out += cards.len().saturating_sub(MATCHES_SHOWN);
        cards.truncate(MATCHES_SHOWN);
    }
    let ids: Vec<_> = offered.iter().map(|&card| catalogue.cards()[card].oracle_id).collect();
    let supplies = supply::among(call, catalogue, &lenders, &ids, OFFERS_SHOWN).await?;
    let matched = |card: CardAt, quantity: u32, supply: Supply, wanted_by: WantedBy| {
        let card = &catalogue.cards()[card];
        let supply = Supply { oracle_id: card.oracle_id, ..supply };
        WishMatch { name: card.name.clone(), french_name: card.french_name(), quantity, supply, wanted_by }
    };
    let offer = |(card, supply)| matched(card, own.stocks.of(card).wished, supply, Vec::new());
    let want = |card| matched(card, own.spare(card), Supply::default(), wanted_by.remove(&card).unwrap_or_default());
    Ok(Wishes {
        sharing,
        wished: wished.len(),
        offered: offered.into_iter().zip(supplies).map(offer).collect(),
        wanted: wanted.into_iter().map(want).collect(),
        left_out,
    })
}
