use crate::{
    nights::{
        api::SaveSeason,
        rules::{BEST_NIGHTS, SEASON_POINTS, Season},
        text::{desk, seasons},
    },
    ui::{
        dialog::DialogHead,
        form::{Field, Form, NumberField},
    },
};
use leptos::{prelude::*, server_fn::ServerFn};

const USUAL_PLACE_POINTS: [u32; 5] = [10, 7, 5, 3, 2];
const USUAL_ATTENDANCE_POINTS: u32 = 1;

/// For a new season, or the one that is given. It belongs in a dialog, which `on_close` closes.
pub fn season_form(season: Option<Season>, on_close: Callback<()>) -> AnyView {
    let heading = if season.is_some() { seasons::edit_season() } else { seasons::new_season() };
    let (id, terms) = season.map(|season| (season.season_id.to_string(), season.terms)).unzip();
    let (first_day, last_day) = terms.as_ref().map(|terms| (terms.first_day.iso(), terms.last_day.iso())).unzip();
    let places = seasons::place_points_list(terms.as_ref().map_or(&USUAL_PLACE_POINTS, |terms| &terms.place_points));
    let attendance = terms.as_ref().map_or(USUAL_ATTENDANCE_POINTS, |terms| terms.attendance_points);
    let best = terms.as_ref().and_then(|terms| terms.best_nights);
    view! {
        <DialogHead title=heading on_close />
        <Form action=SaveSeason::PATH on_done=move |_| on_close.run(()) class="stack">
            {id.map(|id| view! { <input type="hidden" name="season_id" value=id /> })}
            <Field label=desk::title()>
                <input name="title" required value=terms.map(|terms| terms.title) />
            </Field>
            <div class="field-pairs">
                <Field label=seasons::first_day()>
                    <input type="date" name="first_day" required value=first_day />
                </Field>
                <Field label=seasons::last_day()>
                    <input type="date" name="last_day" required value=last_day />
                </Field>
            </div>
            <Field label=seasons::place_points() hint=seasons::place_points_hint()>
                <input name="place_points" value=places />
            </Field>
            <div class="field-pairs">
                <NumberField
                    label=seasons::attendance_points()
                    name="attendance_points"
                    range=SEASON_POINTS
                    value=Some(attendance)
                />
                <NumberField
                    label=seasons::best_nights()
                    name="best_nights"
                    range=BEST_NIGHTS
                    value=best
                    blank=seasons::all()
                />
            </div>
            <button class="button primary">{desk::save()}</button>
        </Form>
    }
    .into_any()
}
