use super::harness::{PASSWORD, TestApp};

#[tokio::test(flavor = "multi_thread")]
async fn malformed_input_is_named_in_the_visitors_language() {
    let app = TestApp::start().await;
    let english = app.member("Ada").await.with_header("content-type", "application/json");
    let french = english.with_header("accept-language", "fr-FR,fr;q=0.9");
    let huge = format!("{{\"slug\":\"{}\"}}", "a".repeat(70_000));
    for (method, path, body, status, in_english, in_french) in [
        ("POST", "/api/eggs/find", "", 400, "“slug” is missing", "manque le champ"),
        ("POST", "/api/eggs/find", "{\"slug\":7}", 400, "“slug” is not valid", "n’est pas valide"),
        ("POST", "/api/eggs/find", "{\"slug\":", 400, "line 1, column 8", "ligne 1, colonne 8"),
        ("POST", "/api/eggs/find", "{\"slug\":\"a\"} x", 400, "not a valid JSON", "objet JSON"),
        ("POST", "/api/eggs/find", "7", 400, "not a valid JSON", "objet JSON"),
        ("POST", "/api/eggs/find", &huge, 413, "limit of 64 kB", "limite de 64 ko"),
        ("POST", "/api/settings/choose", "{\"theme\":\"pink\"}", 400, "one of: system, dark, light", "ces valeurs"),
        (
            "POST",
            "/api/accounts/sign-in",
            "{\"name\":\"a\\u0000\",\"password\":\"x\"}",
            400,
            "U+0000",
            "caractère invisible",
        ),
        ("GET", "/api/cards/search?q=a&page=0", "", 400, "“page” must be 1 or more", "1 ou plus"),
        ("GET", "/api/cards/search?q=a&page=two", "", 400, "“page” is not valid", "n’est pas valide"),
        ("GET", "/api/cards/search?q=a&page_size=501", "", 400, "between 1 and 500", "entre 1 et 500"),
        ("GET", "/api/eggs/find", "", 405, "only takes POST", "n’accepte que POST"),
        ("DELETE", "/search", "", 405, "only takes GET", "n’accepte que GET"),
        ("POST", "/healthz", "", 405, "only takes GET", "n’accepte que GET"),
        ("GET", "/api/nothing", "", 404, "nothing at /api/nothing", "rien à l’adresse"),
    ] {
        for (client, cause) in [(&english, in_english), (&french, in_french)] {
            let reply = client.send(method, path, body.to_owned()).await;
            assert_eq!(reply.status, status, "{path}: {}", reply.text);
            assert!(reply.message().contains(cause) && !reply.refusal().1.is_empty(), "{path}: {}", reply.text);
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn writes_from_another_site_are_refused() {
    let app = TestApp::start().await;
    app.member("Ada").await;
    for (header, value, status) in [
        ("sec-fetch-site", "cross-site", 403),
        ("sec-fetch-site", "same-site", 403),
        ("origin", "https://elsewhere.example", 403),
        ("origin", "null", 403),
        ("origin", "http://club.example", 200),
        ("sec-fetch-site", "same-origin", 200),
        ("user-agent", "curl", 200),
    ] {
        let client = app.guest().with_header("host", "club.example").with_header(header, value);
        let reply = client.sign_in("Ada", PASSWORD).await;
        assert_eq!(reply.status, status, "{header}: {value}");
        assert_eq!(reply.text.contains("cross_site"), status == 403);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn without_its_database_the_site_says_so_and_still_searches() {
    let app = TestApp::start().await;
    let member = app.member("Ada").await;
    app.platform.stop().await;
    member.get("/api/eggs/list").await.assert_refused(503, "unavailable");
    let page = member.page("/").await;
    assert!(page.status == 503 && page.text.contains("<h1>Something got spilled"), "{}", page.text);
    assert_eq!(member.get("/healthz").await.status, 200);
    assert_eq!(app.guest().get("/api/search/quick?q=cultiv").await.status, 200);
}
