//! A whole collection, in as little as finding, counting and sorting need.

use super::{
    EntryId,
    binder::{Binder, Spending},
};
use crate::{
    base::label::fold,
    cards::rules::{
        catalogue::{CardAt, Catalogue, PrintingAt},
        view::Price,
    },
    entries::rules::{Cost, Finish, Kind, Language},
};
use foldhash::HashMap;

#[derive(Default)]
pub struct Inventory {
    /// The collection's, just before it was read.
    pub version: i64,
    pub entries: Vec<EntrySummary>,
    pub details: Vec<SharedDetails>,
    /// In the order of their names.
    pub binders: Vec<Binder>,
    /// The search names of the entries that have no printing.
    pub lost_names: HashMap<EntryId, String>,
}

/// What many entries have in common.
#[derive(Clone, Debug)]
pub struct SharedDetails {
    pub language: Language,
    pub finish: Finish,
    pub kind: Kind,
    pub binder: String,
    pub paid_currency: String,
    /// The set of a printing that the catalogue has never had. The entry's printing is then the card's cheapest.
    pub unlisted_set: Option<String>,
}

#[derive(Clone, Debug)]
pub struct EntrySummary {
    pub id: EntryId,
    /// None once the catalogue has lost it.
    pub printing: Option<PrintingAt>,
    /// A place in the inventory's.
    pub details: u32,
    pub quantity: u32,
    pub price: Option<Price>,
    pub paid_cents: Option<u32>,
}

impl SharedDetails {
    /// Only paper cards have one.
    pub fn price(&self, catalogue: &Catalogue, printing: PrintingAt) -> Option<Price> {
        match self.unlisted_set {
            _ if !self.kind.is_paper() => None,
            Some(_) => self.finish.estimate(catalogue, printing),
            None => self.finish.price(catalogue, printing),
        }
    }
}

impl Inventory {
    pub fn new(entries: Vec<EntrySummary>, details: Vec<SharedDetails>, catalogue: &Catalogue) -> Self {
        let inventory = Self { entries, details, ..Self::default() };
        let binder = |(name, entries): (&str, Vec<&EntrySummary>)| {
            let kinds = entries.iter().map(|entry| inventory.details_of(entry).kind);
            let mut paid = Vec::new();
            entries
                .iter()
                .filter_map(|entry| inventory.spending(entry, catalogue))
                .for_each(|one| one.add_to(&mut paid));
            Binder {
                name: name.to_owned(),
                quantity: quantity_of(&entries),
                kind: kinds.min().unwrap_or_default(),
                value: inventory.value_of(&entries),
                paid,
            }
        };
        let mut binders: Vec<Binder> = inventory.by_binder().into_iter().map(binder).collect();
        binders.sort_by_cached_key(|binder| (fold(&binder.name), binder.name.clone()));
        Self { binders, ..inventory }
    }

    pub fn details_of(&self, entry: &EntrySummary) -> &SharedDetails {
        &self.details[entry.details as usize]
    }

    fn by_binder(&self) -> HashMap<&str, Vec<&EntrySummary>> {
        let mut binders = HashMap::<&str, Vec<&EntrySummary>>::default();
        self.entries.iter().for_each(|entry| binders.entry(&self.details_of(entry).binder).or_default().push(entry));
        binders
    }

    /// For `binder:`.
    pub fn cards_by_binder(&self, catalogue: &Catalogue) -> HashMap<String, Vec<CardAt>> {
        let mut cards = HashMap::<String, Vec<CardAt>>::default();
        for (name, entries) in self.by_binder() {
            let known = entries.into_iter().filter_map(|entry| Some(catalogue.card_of(entry.printing?)));
            cards.entry(fold(name)).or_default().extend(known);
        }
        cards
    }

    /// Only paper cards are valued.
    pub fn value_of(&self, entries: &[&EntrySummary]) -> Cost {
        let paper = entries.iter().filter(|entry| self.details_of(entry).kind.is_paper());
        Cost::of(paper.map(|entry| (entry.price, entry.quantity)))
    }

    /// There is no rate of exchange, but the catalogue has prices in euros and in dollars. No currency means euros.
    fn spending(&self, entry: &EntrySummary, catalogue: &Catalogue) -> Option<Spending> {
        let details = self.details_of(entry);
        let paid = entry.paid_cents.filter(|_| details.kind.is_paper())?;
        let currency = if details.paid_currency.is_empty() { "EUR" } else { &details.paid_currency }.to_uppercase();
        let worth = match currency.as_str() {
            "EUR" => entry.price.map(|price| price.cents),
            "USD" => entry.printing.and_then(|printing| details.finish.dollars(catalogue, printing)),
            _ => None,
        };
        let quantity = u64::from(entry.quantity);
        let of_all = |cents: u32| u64::from(cents) * quantity;
        Some(Spending { currency, quantity, paid_cents: of_all(paid), worth_cents: worth.map(of_all) })
    }
}

pub fn quantity_of(entries: &[&EntrySummary]) -> u64 {
    entries.iter().map(|entry| u64::from(entry.quantity)).sum()
}
