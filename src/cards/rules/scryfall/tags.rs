//! Builds tags from the objects of Scryfall's `oracle_tags` file.

use super::Object;
use crate::cards::rules::records::Tag;
use std::collections::HashMap;
use uuid::Uuid;

#[derive(Default)]
pub struct TagsBuilder {
    tags: Vec<Tag>,
    places: HashMap<Uuid, u32>,
    /// A parent and its child, either of which may come later or never.
    links: Vec<(Uuid, Uuid)>,
}

impl TagsBuilder {
    /// The error says what is wrong with the object.
    pub fn add(&mut self, object: &Object) -> Result<(), String> {
        if object.object != "tag" || object.tag_type.as_deref().is_some_and(|kind| kind != "oracle") {
            return Err("this is not one of Scryfall's Oracle tags".into());
        }
        let slug = object.slug.clone().or_else(|| object.label.clone()).ok_or("this tag has no slug")?;
        let id = object.id.ok_or_else(|| format!("the tag {slug:?} has no id"))?;
        if self.places.contains_key(&id) {
            return Ok(());
        }
        self.places.insert(id, self.tags.len() as u32);
        self.links.extend(object.parent_ids.iter().flatten().map(|&parent| (parent, id)));
        self.links.extend(object.child_ids.iter().flatten().map(|&child| (id, child)));
        let cards = object.taggings.iter().flatten().filter_map(|tagging| tagging.oracle_id).collect();
        self.tags.push(Tag { slug, label: object.label.clone().unwrap_or_default(), children: Vec::new(), cards });
        Ok(())
    }

    pub fn finish(mut self) -> Vec<Tag> {
        self.links.sort_unstable();
        self.links.dedup();
        for (parent, child) in &self.links {
            if let (Some(&parent), Some(&child)) = (self.places.get(parent), self.places.get(child)) {
                self.tags[parent as usize].children.push(child);
            }
        }
        self.tags
    }
}
