#include "app/editor/sequences/sequence_timeline.h"

#include "app/editor/sequences/lanes.h"
#include "app/editor/translation/translated_summary.h"
#include "engine/content/records/skill.h"
#include "engine/content/references.h"
#include "engine/schema/conform.h"
#include "engine/schema/table.h"
#include "engine/schema/text.h"
#include "engine/stage/scene/sequence_timing.h"

#include <QRegularExpression>

namespace bw::editor {
namespace {

using content::Kind;

const schema::Field& clipsField()
{
    return *content::info(Kind::Sequence).type().field("clips");
}

const schema::Type& clipType()
{
    return clipsField().type().element();
}

// A battler's lane gives the clip to that battler.
schema::Value newClip(const std::string& type, int lane)
{
    const schema::Type& held = *clipType().alternative(type);
    schema::Value clip = schema::Value::Object{{"type", type}};
    if (const schema::Field* who = held.field("who"); who && lane >= 0 && lane < std::ssize(who->type().choices))
        clip.set("who", std::string(who->type().choices[lane].key));
    // A battler who is hit is more often knocked back than sent at the user.
    if (type == "move" && lane > 0) {
        clip.set("to", "home");
        clip.set("x", -40);
        clip.set("frames", 12);
        clip.set("easing", "slows_down");
    }
    return schema::conform(clipType(), clip).value();
}

} // namespace

void SequenceTimeline::setForm(Form* form)
{
    m_form = form;
    connect(form, &Form::changed, this, &SequenceTimeline::refresh);
    connect(form, &Form::revealing, this, &SequenceTimeline::follow);
    refresh();
}

void SequenceTimeline::refresh()
{
    const content::Content& content = m_form->content();
    const content::RecordId& id = m_form->record();
    const bool isUsable = id.kind == Kind::Skill || id.kind == Kind::Item;
    const auto usable =
        isUsable ? std::static_pointer_cast<const content::Usable>(content::resolved(content, id)) : nullptr;
    const std::string own = id.kind == Kind::Sequence ? id.key : "";
    m_sequence = content::resolved<content::Sequence>(content, usable ? usable->sequence.key : own);

    const content::Sequence shown = m_sequence ? *m_sequence : content::Sequence();
    const LaneRows rows(shown);
    const stage::SequenceTiming timing(shown);
    const std::array labels{tr("User"), tr("Targets"), tr("Allies"),  tr("Other foes"),
                            tr("Hit"),  tr("Camera"),  tr("Effects"), tr("Sound")};
    m_lanes.clear();
    for (std::size_t lane = 0; lane < labels.size(); ++lane)
        m_lanes << QVariantMap{{"label", labels.at(lane)},
                               {"row", rows.firstRows.at(lane)},
                               {"rows", rows.firstRows.at(lane + 1) - rows.firstRows.at(lane)}};
    m_clips.clear();
    static const QRegularExpression colorCode("( with)? ?#[0-9a-fA-F]{6,8}");
    for (int index = 0; index < std::ssize(shown.clips); ++index) {
        const content::SequenceClip& clip = shown.clips[index];
        const content::Timed time = stage::timeOf(clip);
        const auto hit = std::ranges::find(timing.hits(), index, &stage::SequenceTiming::Hit::clip);
        QString label = translatedSummary(content, clipType(), &clipsField(), schema::encode(clip));
        // "Go home" would mislead for a move that only counts its distance from there.
        if (const auto* move = std::get_if<content::MoveClip>(&clip);
            move && move->to == content::Spot::Home && move->x != 0)
            label = move->x > 0                    ? tr("Step forwards")
                : move->who == content::Role::User ? tr("Step back")
                                                   : tr("Knock back");
        m_clips << QVariantMap{{"label", label.remove(colorCode)},
                               {"row", rows.rowOfClip[index]},
                               {"start", time.start},
                               {"frames", time.frames},
                               {"isHit", laneOf(clip) == Lane::Hit},
                               {"stretches", laneOf(clip) != Lane::Sound},
                               {"landsAt", hit == timing.hits().end() ? time.start : hit->frame}};
    }
    m_rowCount = rows.firstRows.back();
    m_length = static_cast<int>(timing.length());
    m_selected = std::min(m_selected, static_cast<int>(shown.clips.size()) - 1);
    emit changed();
    emit selectionChanged();
}

QString SequenceTimeline::sharing() const
{
    const std::size_t users = m_sequence ? m_form->project().otherUsersOf({Kind::Sequence, m_sequence->key}).size() : 0;
    return users > 1 ? tr("%1 records share this sequence, and a change is a change to all of them.").arg(users)
                     : QString();
}

void SequenceTimeline::follow(const schema::Path& pathInRecord)
{
    if (pathInRecord.size() > 1 && pathInRecord[0] == "clips")
        select(schema::parseIndex(pathInRecord[1]).value_or(-1));
}

void SequenceTimeline::setFrame(int frame)
{
    if (std::exchange(m_frame, std::max(0, frame)) != m_frame)
        emit frameChanged();
}

StructNode* SequenceTimeline::selectedNode() const
{
    FormNode* clips = holds(m_selected) && m_form->root() ? m_form->root()->child("clips") : nullptr;
    return clips ? qobject_cast<StructNode*>(clips->child(std::to_string(m_selected))) : nullptr;
}

int SequenceTimeline::bestFrameOf(int clip) const
{
    const content::SequenceClip& held = m_sequence->clips[clip];
    const content::Timed time = stage::timeOf(held);
    // These stay as they end, and the rest are gone by then.
    const bool lasts = std::holds_alternative<content::MoveClip>(held)
        || std::holds_alternative<content::CameraClip>(held) || std::holds_alternative<content::TransformClip>(held)
        || laneOf(held) == Lane::Hit;
    return time.start + (lasts ? time.frames : time.frames / 2);
}

void SequenceTimeline::select(int clip)
{
    const int wanted = holds(clip) ? clip : -1;
    if (wanted == m_selected)
        return;
    m_form->project().commitTyping();
    m_selected = wanted;
    if (holds(m_selected))
        setFrame(bestFrameOf(m_selected));
    emit selectionChanged();
}

QVariantList SequenceTimeline::options(int lane) const
{
    QVariantList all = alternativeOptions(clipType());
    all.removeIf([lane](const QVariant& option) {
        content::SequenceClip clip;
        schema::decode(newClip(option.toMap()["key"].toString().toStdString(), lane), clip);
        return lane >= 0 && laneOf(clip) != static_cast<Lane>(lane);
    });
    return all;
}

void SequenceTimeline::add(const QString& type, int lane)
{
    m_form->project().commitTyping();
    if (!m_sequence || !clipType().alternative(type.toStdString()))
        return;
    schema::Value clip = newClip(type.toStdString(), lane);
    clip.set("start", std::min<double>(m_frame, clipType().heldBy(clip).field("start")->max));
    const int index = static_cast<int>(m_sequence->clips.size());
    if (m_form->project().apply(tr("Add clip"), {content::Edit::insert(clipsPath(), index, clip)}))
        select(index);
}

void SequenceTimeline::remove(int clip)
{
    m_form->project().commitTyping();
    if (!holds(clip))
        return;
    select(-1);
    m_form->project().apply(tr("Remove clip"), {content::Edit::remove(clipsPath(), clip)});
}

void SequenceTimeline::reveal(int clip)
{
    if (m_sequence)
        m_form->selection().reveal(holds(clip) ? clipsPath() / std::to_string(clip) : clipsPath());
}

void SequenceTimeline::beginGesture()
{
    m_form->project().commitTyping();
    m_mergeId = m_form->project().newMergeId();
}

double SequenceTimeline::number(int clip, const std::string& field) const
{
    return holds(clip) ? schema::encode(m_sequence->clips[clip])[field].number() : 0;
}

void SequenceTimeline::change(int clip, const QVariantMap& numbers)
{
    if (!holds(clip))
        return;
    const schema::Value old = schema::encode(m_sequence->clips[clip]);
    std::vector<content::Edit> edits;
    for (auto number = numbers.begin(); number != numbers.end(); ++number) {
        const schema::Field* field = clipType().heldBy(old).field(number.key().toStdString());
        const double value = field ? std::clamp(std::round(number->toDouble()), field->min, field->max) : 0;
        if (field && old[field->key] != value)
            edits.push_back(content::Edit::set(clipsPath() / std::to_string(clip) / field->key, value));
    }
    const bool isWatched = m_frame == bestFrameOf(clip);
    if (!edits.empty() && m_form->project().apply(tr("Change clip"), edits, m_mergeId) && isWatched)
        setFrame(bestFrameOf(clip));
}

} // namespace bw::editor
