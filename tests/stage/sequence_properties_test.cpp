#include "engine/battle/compile.h"
#include "engine/bots/bot.h"
#include "engine/content/edit.h"
#include "tests/engine/properties/random_project.h"
#include "tests/stage/stage_fixture.h"

#include <cmath>

namespace bw::testing {

// Random sequences on random battles.
class SequencePropertiesTest : public QObject {
    Q_OBJECT

    using Kind = content::Kind;

    // Any value that the field allows, and often an extreme one.
    static schema::Value anyValueOf(const schema::Field& field, battle::Rng& rng)
    {
        const schema::Type& type = field.type();
        const bool isTime = field.unit == "frames";
        switch (type.shape) {
        case schema::Shape::Flag:
            return rng.below(2) == 0;
        case schema::Shape::Whole:
        case schema::Shape::Number:
            if (!isTime && rng.below(6) == 0)
                return rng.below(2) == 0 ? field.min : field.max;
            return std::clamp<double>(isTime ? rng.below(30) : rng.below(300) - 100, field.min, field.max);
        case schema::Shape::Choice:
            return std::string(type.choices[rng.below(static_cast<int>(type.choices.size()))].key);
        case schema::Shape::Color:
            return "#80c0ff80";
        default:
            return "one";
        }
    }

    static content::Content withSequences(content::Content project, battle::Rng& rng)
    {
        const schema::Type& clipType = content::info(Kind::Sequence).type().field("clips")->type().element();
        const content::Content before = project;
        for (const Kind kind : {Kind::Skill, Kind::Item}) {
            for (const content::RecordPtr& record : before.records(kind)) {
                schema::Value::List clips(rng.below(10));
                for (schema::Value& clip : clips) {
                    const schema::Type& held =
                        clipType.alternatives[rng.below(static_cast<int>(clipType.alternatives.size()))]();
                    clip = schema::Value::Object{{"type", std::string(held.key)}};
                    for (const schema::Field& field : held.fields)
                        clip.set(field.key, anyValueOf(field, rng));
                }
                const std::string key = std::string(content::info(kind).key) + "-" + record->key;
                if (!project.add(Kind::Sequence, schema::Value::Object{{"key", key}, {"clips", clips}}))
                    qFatal("A random sequence was refused.");
                content::apply(project,
                               content::Edit::set(content::RecordId{kind, record->key}.path() / "sequence", key))
                    .value();
            }
        }
        return project;
    }

    static std::map<int, stage::Rect> shadowsIn(const battle::Battle& battle, const stage::Scene& scene)
    {
        std::map<int, stage::Rect> shadows;
        const stage::Look look = stage::lookOf(battle.rules().content, battle.rules().troop);
        for (const stage::Item& item : drawFrame(battle, scene, StageFixture::host(), look).items) {
            if (item.part == Part::Shadow || item.part == Part::Battler)
                shadows[2 * item.battler + (item.part == Part::Shadow ? 1 : 0)] = item.rect;
        }
        return shadows;
    }

    // On its last frame, the stage must look as it would with no sequence.
    static bool endsAtHome(const stage::Stage& stage)
    {
        stage::Scene scene = stage.scene();
        scene.motion.sequence->frame = scene.motion.sequence->timing.length();
        const std::map<int, stage::Rect> acted = shadowsIn(stage.battle(), scene);
        scene.motion.sequence.reset();
        return std::ranges::equal(acted, shadowsIn(stage.battle(), scene), [](const auto& one, const auto& other) {
            return std::abs(one.second.x - other.second.x) + std::abs(one.second.bottom() - other.second.bottom())
                + std::abs(one.second.width - other.second.width)
                < 0.01;
        });
    }

private slots:
    void theyChangeNoResultAlwaysEndAndLeaveEveryoneAtHome()
    {
        constexpr int mostActions = 25;
        const auto anyChoice = [](const battle::Battle& battle) { return bots::choose(battle, bots::Bot::Random); };
        int sequencesSeen = 0;
        for (int seed = 0; seed < seedCount(24); ++seed) {
            battle::Rng rng(seed, 1);
            const content::Content plain = randomProject(seed);
            content::Content acted = withSequences(plain, rng);
            QVERIFY(acted.add(Kind::Settings,
                              schema::Value::Object{{"key", "looks"}, {"view", seed % 3 == 0 ? "front" : "side"}}));
            const battle::Setup setup{.turns = static_cast<content::TurnSystem>(seed % 4)};
            const auto plainRules = battle::compile(plain, setup);
            if (!plainRules)
                continue;
            stage::Stage stage({battle::compile(acted, setup).value(), 5}, StageFixture::host());
            stage.setAutoPlayer(anyChoice);
            const auto& running = stage.scene().motion.sequence;
            std::size_t checkedAt = 0;
            const auto isOver = [&] {
                return stage.scene().history.end || (stage.battle().actionCount() >= mostActions && !running);
            };
            for (int tick = 0; tick < 40000 && !isOver(); ++tick) {
                stage.tick(3.7);
                if (!running || !running->hasStarted())
                    continue;
                for (const stage::Item& item : tick % 4 == 0 ? stage.draw().items : std::vector<stage::Item>())
                    QVERIFY2(std::isfinite(item.rect.x + item.rect.y + item.rect.width + item.rotation + item.opacity)
                                 && item.zoom > 0,
                             qPrintable(QString::number(seed)));
                if (running->until == running->timing.length()
                    && std::exchange(checkedAt, stage.scene().history.told) != checkedAt) {
                    QVERIFY2(endsAtHome(stage), qPrintable(QString::number(seed)));
                    ++sequencesSeen;
                }
            }
            QVERIFY2(isOver() && !running, qPrintable(QString::number(seed)));

            battle::Battle bare(*plainRules, 5);
            const std::span<const battle::Event> shown = stage.battle().events();
            while (bare.events().size() < shown.size() && bare.advanceToChoice() != battle::Awaiting::Nothing)
                bare.submit(anyChoice(bare));
            QVERIFY2(bare.events().size() >= shown.size()
                         && std::ranges::equal(shown, bare.events().first(shown.size())),
                     qPrintable(QString::number(seed)));
        }
        QVERIFY2(sequencesSeen > 50, qPrintable(QString::number(sequencesSeen)));
    }
};

const bool sequencePropertiesTestRegistered = registerSuite<SequencePropertiesTest>();

} // namespace bw::testing

#include "sequence_properties_test.moc"
