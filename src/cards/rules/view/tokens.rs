use super::TokenView;
use crate::cards::rules::catalogue::{CardAt, Catalogue};

impl Catalogue {
    /// The tokens and emblems that a card makes. Two may look alike, as Wurmcoil Engine's do.
    pub fn tokens_of(&self, card: CardAt) -> Vec<TokenView> {
        let mut tokens = Vec::<TokenView>::new();
        for token in &self.cards()[card].tokens {
            let oracle_id = self.printing_by_id(token.id).map(|at| self.cards()[self.card_of(at)].oracle_id);
            let is_same = |known: &TokenView| {
                known.printing_id == token.id || oracle_id.is_some() && known.oracle_id == oracle_id
            };
            if !tokens.iter().any(is_same) {
                let (name, type_line) = (token.name.clone(), token.type_line.clone());
                tokens.push(TokenView { name, type_line, printing_id: token.id, oracle_id });
            }
        }
        tokens
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::rules::samples;
    use serde_json::{Value, json};
    use uuid::Uuid;

    fn part(id: u128, component: &str, name: &str, type_line: &str) -> Value {
        json!({"id": Uuid::from_u128(id), "component": component, "name": name, "type_line": type_line})
    }

    #[test]
    fn a_card_names_each_of_its_tokens_once() {
        let wurm = |id| part(id, "token", "Wurm", "Token Artifact Creature — Wurm");
        let elf = |id| part(id, "token", "Elf", "Token Creature — Elf");
        let walker = part(9, "combo_piece", "Walker", "Legendary Planeswalker — Walker");
        let catalogue = samples::catalogue_with(&[
            json!({"name": "Engine", "printings": [
                {"released_at": "2010-01-01", "all_parts": [wurm(1), wurm(2)]},
                {"released_at": "2020-01-01", "all_parts": [wurm(3), wurm(4)]},
                {"released_at": "2015-01-01", "all_parts": [wurm(5), wurm(6)]},
                {"released_at": "2025-01-01"},
            ]}),
            json!({"name": "Walker", "all_parts": [walker, elf(7), elf(8), part(10, "combo_piece", "Walker Emblem", "Emblem")]}),
            json!({"name": "Elf", "layout": "token", "all_parts": [elf(7), walker],
                "printings": [{"id": Uuid::from_u128(7)}, {"id": Uuid::from_u128(8)}]}),
        ]);
        let place = |name: &str| catalogue.cards().iter().position(|card| card.name == name).unwrap();
        let elf_card = Some(catalogue.cards()[place("Elf")].oracle_id);
        for (card, expected) in [
            ("Engine", vec![("Wurm", 3, None), ("Wurm", 4, None)]),
            ("Walker", vec![("Elf", 7, elf_card), ("Walker Emblem", 10, None)]),
            ("Elf", vec![]),
            ("Cultivate", vec![]),
        ] {
            let tokens = catalogue.tokens_of(place(card));
            let found: Vec<_> =
                tokens.iter().map(|token| (&*token.name, token.printing_id.as_u128(), token.oracle_id)).collect();
            assert_eq!(found, expected, "{card}");
        }
    }
}
