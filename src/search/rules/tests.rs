use super::*;
use url::form_urlencoded;

fn read(query: &str) -> Search {
    Search::from_pairs(&form_urlencoded::parse(query.as_bytes()).into_owned().collect::<Vec<_>>())
}

fn written(search: &Search) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(search.pairs()).finish()
}

#[test]
fn an_address_becomes_search_syntax_and_is_written_back_the_same() {
    for (query, syntax) in [
        ("", ""),
        ("q=%2B%2541+%26&pages=3", ""),
        ("c=rg", "c>=rg"),
        ("c=c", "c:c"),
        ("c=rgc", "(c>=rg or c:c)"),
        ("c=r&only=1", "(c<=r c:r)"),
        ("c=rg&only=1", "(c<=rg (c:r or c:g))"),
        ("c=rgc&only=1", "c<=rg"),
        ("c=c&only=1", "c:c"),
        ("only=1", ""),
        ("mv=2-4", "mv>=2 mv<=4"),
        ("mv=0-0", "mv<=0"),
        ("mv=7-7", "mv>=7"),
        ("r=m", "r:mythic"),
        ("r=cr", "(r:common or r:rare)"),
        ("f=modern&prints=1", "f:modern unique:prints"),
        ("order=eur", "order:eur"),
        ("order=eur&dir=asc", "order:eur direction:asc"),
        ("dir=desc", "direction:desc"),
        ("view=list", ""),
    ] {
        let search = read(query);
        assert_eq!((search.syntax().as_str(), written(&search).as_str()), (syntax, query));
    }
}

#[test]
fn the_term_that_empties_a_search_goes_from_its_text_or_its_control() {
    let catalogue = crate::cards::rules::samples::catalogue();
    for (address, wider) in [
        ("q=ring+t:elf&view=list&pages=2", "q=ring&view=list"),
        ("q=sol+ring&c=r&mv=1-4", "q=sol+ring&mv=1-4"),
        ("q=sol+ring&c=rg&only=1", "q=sol+ring&only=1"),
        ("q=wurm&c=g&mv=2-4", "q=wurm&c=g&mv=2-7"),
        ("q=vial&r=cr", "q=vial"),
    ] {
        let search = read(address);
        let input = crate::cards::rules::search::SearchInput {
            query: &search.q,
            filters: &search.syntax(),
            ..Default::default()
        };
        let dead_end = catalogue.dead_end(&input, &|| false).unwrap();
        let without = search.without(&dead_end);
        assert_eq!((written(&without).as_str(), without.syntax()), (wider, dead_end.filters));
    }
}

#[test]
fn odd_values_are_corrected_or_dropped() {
    for (odd, mended) in [
        ("c=gxrr&r=mzc", "c=rg&r=cm"),
        ("mv=5-2", "mv=2-5"),
        ("mv=3", "mv=3-3"),
        ("mv=2-99", "mv=2-7"),
        ("mv=0-7&order=name&dir=asc&pages=1", ""),
        ("q=a&q=b&other=1", "q=a"),
        ("q=a&mv=x-&f=modern)+or+(&order=luck&dir=up&only=no&pages=-1", "q=a"),
        ("pages=0", ""),
        ("pages=99999999999", ""),
    ] {
        assert_eq!(written(&read(odd)), mended, "{odd}");
    }
}

#[test]
fn toggles_keep_their_order_and_thumbs_never_cross() {
    let mut filters = Filters::default();
    "cgwg".chars().for_each(|letter| filters.toggle_color(letter));
    "mc".chars().for_each(|letter| filters.toggle_rarity(letter));
    filters.set_max_mana(2);
    filters.set_min_mana(4);
    assert_eq!((&filters, filters.count()), (&read("c=wc&r=cm&mv=4-4").filters, 3));
    filters.set_max_mana(1);
    assert_eq!((filters.min_mana, filters.max_mana), (1, 1));
}

#[test]
fn one_request_brings_a_bounded_number_of_pages() {
    assert_eq!(["", "pages=3", "pages=4000000000"].map(|query| read(query).first_pages()), [1, 3, 8]);
}

#[test]
fn a_span_counts_characters_and_may_run_past_the_end() {
    for (span, parts) in
        [((1, 3), ["é", "tÆ", "r"]), ((4, 4), ["étÆr", "", ""]), ((3, 9), ["étÆ", "r", ""]), ((2, 1), ["ét", "", "Ær"])]
    {
        assert_eq!(split_at_span("étÆr", span), parts);
    }
}
