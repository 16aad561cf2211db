//! Reads JSON in the browser.
//!
//! serde_json compiles its parser and its error messages again for each type that it reads. Here it parses once, to a
//! `Value`, and a type only keeps the code for the one shape in which we write it.

use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, Expected, IntoDeserializer, Unexpected, Visitor,
    value::{MapDeserializer, SeqDeserializer},
};
use serde_json::Value;
use std::fmt;

pub fn read<T: DeserializeOwned>(json: &str) -> Result<T, Unreadable> {
    T::deserialize(Node(&serde_json::from_str(json).map_err(|_| Unreadable)?))
}

/// It gives no cause, as no visitor writes this JSON.
#[derive(Debug, PartialEq)]
pub struct Unreadable;

impl fmt::Display for Unreadable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("unreadable JSON")
    }
}

impl std::error::Error for Unreadable {}

impl de::Error for Unreadable {
    fn custom<T>(_: T) -> Self {
        Self
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self
    }
}

#[derive(Clone, Copy)]
struct Node<'a>(&'a Value);

type Visited<'de, V> = Result<<V as Visitor<'de>>::Value, Unreadable>;

impl<'a> Node<'a> {
    fn items(self) -> Result<impl Iterator<Item = Self>, Unreadable> {
        Ok(self.0.as_array().ok_or(Unreadable)?.iter().map(Node))
    }

    fn fields(self) -> Result<impl Iterator<Item = (&'a str, Self)>, Unreadable> {
        Ok(self.0.as_object().ok_or(Unreadable)?.iter().map(|(name, value)| (name.as_str(), Node(value))))
    }

    fn variant(self) -> Result<Variant<'a>, Unreadable> {
        let (name, content) = match self.0.as_str() {
            Some(name) => (name, Node(&Value::Null)),
            None => self.fields()?.next().ok_or(Unreadable)?,
        };
        Ok(Variant { name, content })
    }
}

macro_rules! scalars {
    ($($($method:ident)+ => $get:ident, $visit:ident;)+) => {
        $($(fn $method<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
            visitor.$visit(self.0.$get().ok_or(Unreadable)?)
        })+)+
    };
}

impl<'de> Deserializer<'de> for Node<'_> {
    type Error = Unreadable;

    scalars! {
        deserialize_bool => as_bool, visit_bool;
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 => as_u64, visit_u64;
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 => as_i64, visit_i64;
        deserialize_f32 deserialize_f64 => as_f64, visit_f64;
        deserialize_char deserialize_str deserialize_string deserialize_identifier => as_str, visit_str;
    }

    serde::forward_to_deserialize_any!(bytes byte_buf unit unit_struct tuple_struct);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Number(number) if number.is_u64() => self.deserialize_u64(visitor),
            Value::Number(number) if number.is_i64() => self.deserialize_i64(visitor),
            Value::Number(_) => self.deserialize_f64(visitor),
            Value::String(_) => self.deserialize_str(visitor),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Visited<'de, V> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        SeqDeserializer::new(self.items()?).deserialize_any(visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Visited<'de, V> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_map(MapDeserializer::new(self.fields()?))
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Visited<'de, V> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Visited<'de, V> {
        visitor.visit_enum(self.variant()?)
    }
}

impl IntoDeserializer<'_, Unreadable> for Node<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

struct Variant<'a> {
    name: &'a str,
    content: Node<'a>,
}

impl<'de, 'a> de::EnumAccess<'de> for Variant<'a> {
    type Error = Unreadable;
    type Variant = Node<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Node<'a>), Unreadable> {
        Ok((seed.deserialize(self.name.into_deserializer())?, self.content))
    }
}

impl<'de> de::VariantAccess<'de> for Node<'_> {
    type Error = Unreadable;

    fn unit_variant(self) -> Result<(), Unreadable> {
        self.0.as_null().ok_or(Unreadable)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Unreadable> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Visited<'de, V> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Visited<'de, V> {
        self.deserialize_map(visitor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde::Deserialize;

    #[derive(Debug, PartialEq, Deserialize)]
    enum Shape {
        Plain,
        Wrapped(Option<i8>),
        Pair(u64, f32),
        Named {
            id: uuid::Uuid,
            #[serde(default)]
            marks: Vec<(char, bool, ())>,
        },
        Flat {
            #[serde(flatten)]
            step: Step,
        },
    }

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(tag = "step")]
    enum Step {
        Moved { by: (u8, i8, f64), note: Option<String> },
    }

    #[test]
    fn it_takes_and_refuses_what_serde_json_does() {
        let good = [
            r#""Plain""#,
            r#"{"Wrapped": null}"#,
            r#"{"Wrapped": -128}"#,
            r#"{"Pair": [18446744073709551615, 2]}"#,
            r#"{"Named": {"id": "00000001-0000-4000-8000-000000000000", "newer": [{}]}}"#,
            r#"{"Named": {"id": "00000001-0000-4000-8000-000000000000", "marks": [["\u00e9", true, null]]}}"#,
            r#"{"Flat": {"step": "Moved", "by": [1, -1, 0.5], "note": "a"}}"#,
        ];
        let bad = [
            "",
            "{}",
            r#""Other""#,
            r#""Pair""#,
            r#""Plain" 1"#,
            r#"{"Plain": 1}"#,
            r#"{"Wrapped": 128}"#,
            r#"{"Wrapped": 1.5}"#,
            r#"{"Pair": [1]}"#,
            r#"{"Pair": [1, 2, 3]}"#,
            r#"{"Pair": [-1, 2]}"#,
            r#"{"Named": {}}"#,
            r#"{"Named": {"id": "short"}}"#,
        ];
        for json in good {
            assert_eq!(read::<Shape>(json), Ok(serde_json::from_str(json).unwrap()), "{json}");
        }
        for json in bad {
            assert!(read::<Shape>(json).is_err() && serde_json::from_str::<Shape>(json).is_err(), "{json}");
        }
    }
}
