use super::search_href;
use crate::{
    search::{
        api::syntax_help,
        text,
        topic::{Example, Topic},
    },
    ui::loaded::Loaded,
};
use leptos::prelude::*;
use leptos_meta::Title;

#[component]
pub fn SyntaxPage() -> impl IntoView {
    let topics = Resource::new(|| (), |()| syntax_help());
    view! {
        <Title text=text::syntax_title() />
        <div class="page-head">
            <p class="kicker">{text::title()}</p>
            <h1>{text::syntax_title()}</h1>
            <p class="lead">{text::syntax_lead()}</p>
        </div>
        <Loaded from=topics whole_page=true children=|topics| view! { <Topics topics /> } />
    }
}

#[component]
fn Topics(topics: Vec<Topic>) -> impl IntoView {
    let link = |topic: &Topic| view! { <a href=format!("#{}", topic.id)>{topic.title.clone()}</a> };
    let links = topics.iter().map(link).collect_view();
    let sections = topics.into_iter().map(|topic| view! { <TopicPanel topic /> }).collect_view();
    view! {
        <div class="syntax-help">
            <nav aria-label=text::topics()>{links}</nav>
            <div class="stack">{sections}</div>
        </div>
    }
}

#[component]
fn TopicPanel(topic: Topic) -> impl IntoView {
    let Topic { id, title, intro, examples, terms } = topic;
    let example = |Example { q, finds }: Example| {
        view! {
            <div>
                <dt>{query_link(q)}</dt>
                <dd>{prose(&finds)}</dd>
            </div>
        }
    };
    view! {
        <section class="panel stack" id=id>
            <h2>{title}</h2>
            <p>{prose(&intro)}</p>
            <dl>{examples.into_iter().map(example).collect_view()}</dl>
            <div class="actions">{terms.into_iter().map(query_link).collect_view()}</div>
        </section>
    }
}

fn query_link(query: String) -> impl IntoView {
    let href = search_href(&query);
    view! {
        <a class="query-link" href=href>
            {query}
        </a>
    }
}

/// Draws what stands between backticks as code.
fn prose(text: &str) -> Vec<AnyView> {
    let draw = |(place, piece): (usize, &str)| {
        let piece = piece.to_owned();
        if place % 2 == 1 { view! { <code>{piece}</code> }.into_any() } else { piece.into_any() }
    };
    text.split('`').enumerate().filter(|(_, piece)| !piece.is_empty()).map(draw).collect()
}
