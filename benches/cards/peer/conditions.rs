//! Our parsed terms, as SQL on the columns of `tables`.

use super::tables::{FACES_MAX, MAIN_TYPES, cost_tokens, has_bit};
use crate::cards::rules::{
    catalogue::Catalogue,
    colors::Colors,
    query::{ColorField, ColorTest, Currency, Needle, Node, Op, Pattern, Stat, Status, Term},
};
use anyhow::{Result, bail};

/// Whether each kind of term is written so that an index can serve it, or so that a scan reads it soonest.
#[derive(Clone, Copy)]
pub struct Style {
    indexed_text: bool,
    indexed_sets: bool,
}

pub const STYLES: [Style; 4] = [
    Style { indexed_text: true, indexed_sets: true },
    Style { indexed_text: true, indexed_sets: false },
    Style { indexed_text: false, indexed_sets: true },
    Style { indexed_text: false, indexed_sets: false },
];

pub struct Translator<'a> {
    pub catalogue: &'a Catalogue,
    pub style: Style,
}

impl Translator<'_> {
    pub fn all(&self, nodes: &[Node]) -> Result<String> {
        if nodes.is_empty() { Ok("true".into()) } else { self.joined(nodes, " AND ") }
    }

    fn joined(&self, nodes: &[Node], joint: &str) -> Result<String> {
        Ok(format!("({})", nodes.iter().map(|node| self.node(node)).collect::<Result<Vec<_>>>()?.join(joint)))
    }

    fn node(&self, node: &Node) -> Result<String> {
        match node {
            Node::Term(term) => Ok(format!("({})", self.term(term)?)),
            Node::Not(node) => Ok(format!("({} IS NOT TRUE)", self.node(node)?)),
            Node::All(nodes) => self.all(nodes),
            Node::Any(nodes) => self.joined(nodes, " OR "),
        }
    }

    fn term(&self, term: &Term) -> Result<String> {
        Ok(match term {
            Term::NameWord(word) => self.holds("names", word),
            Term::NameLiteral(piece) => self.holds("literal_names", piece),
            Term::NameExact(name) => format!("whole_names @> ARRAY[{}]", quoted(name)),
            Term::NamePattern(pattern) => self.matches("plain_names", pattern),
            Term::Type(Needle::Piece(piece)) => self.of_type(piece),
            Term::Type(Needle::Pattern(pattern)) => self.matches("type_line", pattern),
            Term::Oracle { needle, with_reminders } => self.rules(needle, *with_reminders),
            Term::Colors(ColorField::Colors, test) => {
                format!("{} OR {}", self.colors("colors", *test), self.colors("colors2", *test))
            }
            Term::Colors(ColorField::Identity, test) => self.colors("identity", *test),
            Term::Cost(Op::AtLeast, cost) if !cost_tokens(0, cost).is_empty() => {
                let on_face = |face| format!("cost @> ARRAY{:?}", cost_tokens(face, cost));
                (0..FACES_MAX).map(on_face).collect::<Vec<_>>().join(" OR ")
            }
            Term::Stat(stat, op, amount) => {
                let compare = |column| format!("{column} {} {}", sign(*op), hundredths(*amount));
                on_faces(*stat)?.iter().map(compare).collect::<Vec<_>>().join(" OR ")
            }
            Term::Stats(left, op, right) => {
                let left = on_faces(*left)?;
                let right = on_faces(*right)?;
                let op = sign(*op);
                let pairs = left.iter().flat_map(|left| right.iter().map(move |right| format!("{left} {op} {right}")));
                pairs.collect::<Vec<_>>().join(" OR ")
            }
            Term::Format(format, Status::Playable) => {
                has_bit("formats", self.catalogue.records.format_bit(format).unwrap_or(0))
            }
            Term::Trait(kind) => has_bit("traits", 1 << *kind as u32),
            Term::Mark(mark) => has_bit("marks", 1 << *mark as u32),
            Term::Rarity(op, rarity) => format!("rarity {} {}", sign(*op), *rarity as u8),
            Term::Set(code) => format!("set_code = {}", quoted(code)),
            Term::Price(Currency::Eur, op, amount) => format!("eur {} {}", sign(*op), hundredths(*amount)),
            Term::Released(op, first, last) => match op {
                Op::Equal => format!("released BETWEEN {} AND {}", first.0, last.0),
                Op::NotEqual => format!("released NOT BETWEEN {} AND {}", first.0, last.0),
                Op::Less | Op::AtLeast => format!("released {} {}", sign(*op), first.0),
                Op::Greater | Op::AtMost => format!("released {} {}", sign(*op), last.0),
            },
            Term::Artist(piece) => self.holds("artist", piece),
            other => bail!("the benchmark has no SQL for {other:?}"),
        })
    }

    fn holds(&self, column: &str, piece: &str) -> String {
        if !self.style.indexed_text {
            return format!("strpos({column}, {}) > 0", quoted(piece));
        }
        let piece = piece.replace('\\', r"\\").replace('%', r"\%").replace('_', r"\_");
        format!("{column} LIKE {}", quoted(&format!("%{piece}%")))
    }

    /// In one style, the pieces that any match must hold spare most rows the slow regular expression.
    fn matches(&self, column: &str, pattern: &Pattern) -> String {
        let regex = format!("{column} ~ {}", quoted(&format!("(?n){}", pattern.source.replace(r"(?-u:\b)", r"\y"))));
        let any_of = |choices: &Vec<String>| {
            format!("({})", choices.iter().map(|piece| self.holds(column, piece)).collect::<Vec<_>>().join(" OR "))
        };
        let pieces = pattern.pieces.iter().filter(|_| self.style.indexed_sets).map(any_of);
        pieces.chain([regex]).collect::<Vec<_>>().join(" AND ")
    }

    fn rules(&self, needle: &Needle, with_reminders: bool) -> String {
        let column = |sought: &str| {
            [if sought.contains('~') { "tilded_" } else { "" }, if with_reminders { "full_rules" } else { "rules" }]
                .concat()
        };
        match needle {
            Needle::Piece(piece) => self.holds(&column(piece), piece),
            Needle::Pattern(pattern) => self.matches(&column(&pattern.source), pattern),
        }
    }

    fn of_type(&self, piece: &str) -> String {
        match MAIN_TYPES.iter().position(|main| *main == piece) {
            Some(place) => has_bit("main_types", 1 << place),
            None if self.catalogue.english.types.is_a_word(piece) && piece != "legend" => {
                format!("types @> ARRAY[{}]", quoted(piece))
            }
            None => self.holds("type_line", piece),
        }
    }

    fn colors(&self, column: &str, test: ColorTest) -> String {
        let passing: Vec<u8> = (0..32).filter(|&colors| test.passes(Colors(colors))).collect();
        if self.style.indexed_sets {
            return format!("{column} = ANY (ARRAY{passing:?}::smallint[])");
        }
        format!("({}::bigint >> {column}) & 1 = 1", passing.iter().map(|colors| 1_u64 << colors).sum::<u64>())
    }
}

pub fn stat_column(stat: Stat) -> Result<&'static str> {
    Ok(match stat {
        Stat::ManaValue => "mv",
        Stat::Power => "power",
        Stat::Toughness => "toughness",
        other => bail!("the benchmark has no SQL for {other:?}"),
    })
}

fn on_faces(stat: Stat) -> Result<Vec<String>> {
    let column = stat_column(stat)?;
    Ok(if stat == Stat::ManaValue { vec![column.into()] } else { vec![column.into(), format!("{column}2")] })
}

fn hundredths(amount: f64) -> i64 {
    (amount * 100.0).round() as i64
}

fn sign(op: Op) -> &'static str {
    match op {
        Op::Equal => "=",
        Op::NotEqual => "<>",
        Op::Less => "<",
        Op::AtMost => "<=",
        Op::Greater => ">",
        Op::AtLeast => ">=",
    }
}

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}
