use crate::cards::rules::colors::Colors;

/// A mana cost as amounts, in no order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cost {
    pub generic: u32,
    /// How many of each plain symbol, in the order of `WUBRGC`.
    pub plain: [u8; 6],
    /// The other symbols, sorted, each as the set of its letters, so that `{U/W}` is `{W/U}`.
    pub others: Vec<u32>,
}

/// It begins as those of [`Colors`] do, so a symbol's lowest bits are its colours.
const LETTERS: &str = "WUBRGCSXYZPH2";
const FIVE_COLORS: u32 = 0b1_1111;

impl Cost {
    /// Reads `{2}{W}{W}`, or `2ww`. Nothing at all is not a cost, unlike `{0}`.
    pub fn parse(mut text: &str) -> Option<Self> {
        let mut cost = (!text.is_empty()).then(Self::default)?;
        while let Some(first) = text.chars().next() {
            let (symbol, rest) = match first {
                '{' => text[1..].split_once('}')?,
                '0'..='9' => text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len())),
                _ => text.split_at(first.len_utf8()),
            };
            match symbol.parse::<u32>() {
                Ok(amount) => cost.generic = cost.generic.saturating_add(amount),
                Err(_) => cost.add(letters(symbol)?),
            }
            text = rest;
        }
        cost.others.sort_unstable();
        Some(cost)
    }

    fn add(&mut self, symbol: u32) {
        match self.plain.get_mut(symbol.trailing_zeros() as usize).filter(|_| symbol.is_power_of_two()) {
            Some(count) => *count = count.saturating_add(1),
            None => self.others.push(symbol),
        }
    }

    fn symbols(&self) -> impl Iterator<Item = u32> {
        let plain = (0..).zip(self.plain).flat_map(|(place, count)| std::iter::repeat_n(1 << place, count.into()));
        plain.chain(self.others.iter().copied())
    }

    /// How many symbols are of any of these colours.
    pub fn devotion(&self, colors: Colors) -> u32 {
        self.symbols().filter(|symbol| symbol & u32::from(colors.0) != 0).count() as u32
    }

    /// The colours and the count of a cost that only repeats one coloured symbol.
    pub fn as_devotion(&self) -> Option<(Colors, u32)> {
        let first = self.symbols().next().filter(|first| first & !FIVE_COLORS == 0 && self.generic == 0)?;
        let colors = Colors(first as u8);
        self.symbols().all(|symbol| symbol == first).then(|| (colors, self.devotion(colors)))
    }

    pub fn includes(&self, other: &Self) -> bool {
        let mut own = self.others.iter();
        self.plain
            .iter()
            .zip(other.plain)
            .fold(self.generic >= other.generic, |holds, (&own, wanted)| holds & (own >= wanted))
            && other.others.iter().all(|wanted| own.any(|symbol| symbol == wanted))
    }
}

fn letters(symbol: &str) -> Option<u32> {
    let bits =
        symbol.chars().filter(|&c| c != '/').map(|c| LETTERS.find(c.to_ascii_uppercase()).map(|place| 1 << place));
    bits.reduce(|one, other| Some(one? | other?))?
}
