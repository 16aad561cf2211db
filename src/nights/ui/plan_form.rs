use crate::{
    cards::rules::view::FORMATS,
    entries::ui::new_key,
    nights::{
        api::PlanNight,
        rules::{Kind, NightSummary, POD_POINTS, ROUND_MINUTES, ROUNDS, SEATS},
        text::{self, desk},
    },
    ui::{
        dialog::DialogHead,
        form::{Checkbox, Choice, Field, Form, NumberField},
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
    // A new night leads to its own page.
    let on_done = move |_| _ = (!is_new).then(|| on_close.run(()));
    view! {
        <DialogHead title=if is_new { desk::plan_night() } else { desk::edit_night() } on_close />
        <Form action=PlanNight::PATH on_done class="stack night-form">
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
            <div>
                <Checkbox name="is_weekly" label=desk::is_weekly() checked=is_weekly />
                {is_weekly
                    .then(|| {
                        view! { <Checkbox name="also_later_weeks" label=desk::also_later_weeks() checked=false /> }
                    })}
            </div>
            <button class="button primary">{desk::save()}</button>
        </Form>
    }
    .into_any()
}
