use super::harness::TestApp;

#[tokio::test(flavor = "multi_thread")]
async fn the_browser_picks_the_language_until_the_visitor_does() {
    let app = TestApp::start().await;
    let visitor = app.guest().in_french();
    let page = visitor.page("/search?q=culture").await.text;
    assert!(page.contains("<html lang=\"fr\"") && page.contains("1 résultat") && page.contains("Rituel"), "{page}");
    visitor.form("/api/settings/choose", &[("lang", "en"), ("theme", "light")]).await.ok();
    let page = visitor.page("/search?q=culture").await.text;
    assert!(page.contains("<html lang=\"en\" data-theme=\"light\"") && page.contains("Sorcery"));
}

#[tokio::test(flavor = "multi_thread")]
async fn pages_rendered_together_keep_their_own_language_and_member() {
    let app = TestApp::start().await;
    let ada = app.member("Adalberte").await.in_french();
    let guest = app.guest();
    let renders = (0..40).map(|turn| {
        let client = if turn % 2 == 0 { ada.clone() } else { guest.clone() };
        tokio::spawn(async move { (turn % 2 == 0, client.page("/search?q=cultivate").await.text) })
    });
    for rendered in futures_util::future::join_all(renders).await {
        let (is_ada, page) = rendered.unwrap();
        assert_eq!([page.contains("Adalberte"), page.contains("Rituel"), page.contains("1 résultat")], [is_ada; 3]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn what_is_missing_gets_a_designed_404() {
    let app = TestApp::start().await;
    for path in ["/nowhere", "/minesweeper/nowhere", "/cards/not-an-id", "/v/old/icons.svg", "/api/nowhere", "/%FF"] {
        let page = app.guest().page(path).await;
        assert_eq!(page.status, 404, "{path}");
        assert!(page.text.contains("<title>Nothing behind this door · Taverne</title>"), "{path}: {}", page.text);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_runs_only_its_own_scripts() {
    let app = TestApp::start().await;
    let page = app.member("</script><script>x").await.page("/search?q=%3C/script%3E%3Cscript%3E").await;
    let policy = page.header("content-security-policy");
    let nonce = policy.split("'nonce-").nth(1).unwrap().split('\'').next().unwrap();
    assert!(!policy.contains("unsafe-inline") && !app.guest().page("/").await.text.contains(nonce));
    let scripts: Vec<&str> =
        page.text.split("<script").skip(1).map(|script| script.split('>').next().unwrap()).collect();
    assert!(!scripts.is_empty() && scripts.iter().all(|tag| tag.contains(nonce)), "{scripts:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_members_words_stay_text_in_a_page_and_its_title() {
    let app = TestApp::start().await;
    let host = app.member("<i>Ada").await;
    let lobby =
        serde_json::json!({"mode": "standalone", "max_players": 2, "visibility": "public", "title": "</title><i>Cup"});
    let battle = host.post("/api/battle/battle-create", lobby).await.ok();
    let page = host.page(&format!("/battles?battle_id={}", battle["battle_id"])).await.text;
    assert!(page.contains("&lt;i&gt;Cup") && !page.contains("<i>"), "{page}");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_site_file_names_the_club() {
    let app = TestApp::with_site("\u{feff}# ours\r\nname = { fr = \"Le <Dé> Pipé\" }\r\n").await;
    assert!(app.guest().page("/").await.text.contains("<title>Le &lt;Dé&gt; Pipé</title>"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_can_be_renamed_rewritten_or_turned_off() {
    let site = "skills.shown = false\r\n[journey]\r\ntitle = 'Our \"story\"'\r\ntext.fr = 'Depuis **1999** <i>'";
    let app = TestApp::with_site(site).await;
    let guest = app.guest().with_header("host", "club.example");
    let page = guest.page("/journey").await.text;
    for part in [
        "<title>Our \"story\" · Taverne</title>",
        "<strong>1999</strong> &lt;i&gt;",
        "Kazuhisa Hashimoto",
        "<meta name=\"description\" content=\"How our games came to be\"",
        "content=\"Our &quot;story&quot;\" property=\"og:title\"",
        "content=\"http://club.example/v/",
    ] {
        assert!(page.contains(part), "{part} is not in {page}");
    }
    assert_eq!(guest.page("/skills").await.status, 404);
    assert!(!guest.page("/").await.text.contains("href=\"/skills\""));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_owners_logo_is_served_from_beside_the_site_file() {
    let mut app = TestApp::start().await;
    std::fs::write(app.folder.path().join("ours.gif"), "GIF89a").unwrap();
    app.restart_with_site("logo = 'ours.gif'").await;
    let logo = app.guest().get("/logo").await;
    assert_eq!((logo.header("content-type"), logo.text.as_str()), ("image/gif", "GIF89a"));
    assert!(app.guest().page("/").await.text.contains("<img src=\"/logo?v="));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_home_page_shows_public_battles_and_no_private_one() {
    let app = TestApp::start().await;
    for (title, visibility) in [("Open cup", "public"), ("Closed cup", "private")] {
        let lobby =
            serde_json::json!({"mode": "standalone", "max_players": 2, "visibility": visibility, "title": title});
        app.member(title).await.post("/api/battle/battle-create", lobby).await.ok();
    }
    let page = app.guest().page("/").await.text;
    assert!(page.contains("<bdi>Open cup<") && page.contains("Today · Easy") && !page.contains("Closed cup"));
}

#[tokio::test(flavor = "multi_thread")]
async fn card_pages_carry_the_fan_content_notice_and_credit_scryfall() {
    let app = TestApp::start().await;
    let page = app.guest().page("/search").await.text;
    assert!(page.contains("Taverne is unofficial Fan Content permitted under the Fan Content Policy."));
    assert!(page.contains("href=\"https://scryfall.com\""));
}

#[test]
fn leptos_toml_agrees_with_cargo_toml() {
    let section =
        |file: &str| file.parse::<toml::Table>().unwrap()["package"]["metadata"]["leptos"].as_table().unwrap().clone();
    let running = section(include_str!("../../Leptos.toml"));
    let building = section(include_str!("../../Cargo.toml"));
    assert!(running.iter().all(|(key, value)| building[key] == *value));
    assert_eq!(crate::app::server::leptos_options().unwrap().site_addr.to_string(), "127.0.0.1:3000");
}
