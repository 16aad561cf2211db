use crate::{
    cards::rules::view::FORMATS,
    entries::ui::new_key,
    nights::{
        api::{EditNight, PlanNight},
        rules::{Kind, NightSummary, POD_POINTS, ROUND_MINUTES, ROUNDS, SEATS},
        text::{self, desk},
    },
    ui::{
        dialog::DialogHead,
        form::{Choice, Field, Form, NumberField},
        page::facts,
    },
};
use leptos::{prelude::*, server_fn::ServerFn};

/// For a new night, or the one that is given. It belongs in a dialog, which `on_close` closes.
pub fn plan_form(night: Option<NightSummary>, on_close: Callback<()>) -> AnyView {
    let plan = night.as_ref().map(|night| night.plan.clone());
    let id = night.as_ref().map(|night| night.night_id.to_string());
    let starts = night.as_ref().map(|night| night.starts.iso());
    let is_weekly = night.as_ref().is_some_and(|night| night.is_weekly);
    let is_new = night.is_none();
    let (title, place) = plan.clone().map(|plan| (plan.title, plan.place)).unwrap_or_default();
    let kind = plan.as_ref().map_or(Kind::Swiss, |plan| plan.kind);
    let format = plan.as_ref().map(|plan| plan.format.clone()).unwrap_or_default();
    let points = plan.as_ref().map(|plan| plan.pod_points).unwrap_or_default();
    let [seats, minutes, rounds] = plan.map_or([None; 3], |plan| [plan.seats, Some(plan.round_minutes), plan.rounds]);
    let formats = [("", desk::any_format())].into_iter().chain(FORMATS);
    let formats = formats
        .map(|(code, name)| {
            view! {
                <option value=code selected=code == format>
                    {name}
                </option>
            }
        })
        .collect_view();
    let kinds = Kind::ALL.map(|kind| (kind.code(), text::kind(kind))).to_vec();
    let action = if is_new { PlanNight::PATH } else { EditNight::PATH };
    let repeat = repeat_field(is_new, is_weekly);
    // A new night leads to its own page.
    let on_done = move |_| _ = (!is_new).then(|| on_close.run(()));
    view! {
        <DialogHead title=if is_new { desk::plan_night() } else { desk::edit_night() } on_close />
        <Form action on_done class="stack night-form">
            {id.map(|id| view! { <input type="hidden" name="night_id" value=id /> })}
            <input type="hidden" name="key" value=new_key() />
            <Field label=desk::title()>
                <input name="title" required value=title />
            </Field>
            <Field label=desk::starts_at() hint=desk::in_zone(&facts().time_zone)>
                <input type="datetime-local" name="starts_at" required value=starts />
            </Field>
            <Field label=desk::place()>
                <input name="place" value=place />
            </Field>
            <Choice label=desk::kind() name="kind" options=kinds chosen=kind.code().to_owned() />
            <div class="field-pairs">
                <Field label=desk::format()>
                    <select name="format">{formats}</select>
                </Field>
                <NumberField label=desk::seats() name="seats" range=SEATS value=seats blank=desk::no_limit() />
            </div>
            <div class="field-pairs with-rounds">
                <NumberField
                    label=desk::round_minutes()
                    name="round_minutes"
                    range=ROUND_MINUTES
                    value=minutes
                    blank=desk::automatic()
                />
                <NumberField label=desk::rounds() name="rounds" range=ROUNDS value=rounds blank=desk::automatic() />
            </div>
            <div class="field-pairs with-pods">
                <NumberField label=desk::win_points() name="win_points" range=POD_POINTS value=Some(points.win) />
                <NumberField label=desk::draw_points() name="draw_points" range=POD_POINTS value=Some(points.draw) />
            </div>
            {repeat}
            <button class="button primary">{desk::save()}</button>
        </Form>
    }
    .into_any()
}

fn repeat_field(is_new: bool, is_weekly: bool) -> AnyView {
    if is_weekly {
        let options = vec![("kept", desk::keep_weeks()), ("same", desk::change_weeks()), ("ended", desk::end_weeks())];
        return view! { <Choice label=desk::later_weeks() name="later_weeks" options chosen="kept".to_owned() /> }
            .into_any();
    }
    let (name, value) = if is_new { ("is_weekly", "true") } else { ("later_weeks", "same") };
    view! {
        <label class="checkbox">
            <input type="checkbox" name=name value=value />
            <span>{desk::is_weekly()}</span>
        </label>
    }
    .into_any()
}
