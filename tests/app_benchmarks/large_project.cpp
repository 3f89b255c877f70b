#include "tests/app_benchmarks/large_project.h"

#include "engine/schema/walk.h"

#include <QElapsedTimer>
#include <QSignalSpy>
#include <QTest>

namespace bw::testing {
namespace {

using content::Kind;

bool growsWithAGame(Kind kind)
{
    return kind == Kind::Enemy || kind == Kind::Skill || kind == Kind::Item || kind == Kind::Equipment
        || kind == Kind::State || kind == Kind::Troop || kind == Kind::Menu || kind == Kind::Animation;
}

// A record of the starter as one of copy number `copy`, which links to that copy's records.
schema::Value numberedCopy(const content::KindInfo& kind, const content::Record& record, int copy)
{
    const schema::Value original = kind.encode(record);
    const std::string number = std::to_string(copy);
    schema::Value value = original;
    schema::walk(kind.type(), original, [&](const schema::Path& path, const schema::ValueLocation& site) {
        if (site.type->shape == schema::Shape::Link && !site.value->text().empty()
            && growsWithAGame(content::kindOfKey(site.type->linkKind).value()))
            schema::valueAt(value, path) = site.value->text() + '-' + number;
    });
    value.set("key", record.key + '-' + number);
    value.set("name", record.name + ' ' + number);
    return value;
}

} // namespace

content::Content largeContent(const content::Content& starter, int records)
{
    content::Content large = starter;
    for (int copy = 1, count = 0; count < records; ++copy) {
        count = 0;
        for (const content::KindInfo& kind : content::kinds()) {
            for (const content::RecordPtr& record : starter.records(kind.kind)) {
                if (growsWithAGame(kind.kind))
                    large.insert(kind.kind, large.records(kind.kind).size(),
                                 kind.decode(numberedCopy(kind, *record, copy)));
            }
            count += static_cast<int>(large.records(kind.kind).size());
        }
    }
    return large;
}

double millisecondsUntilShown(editor::Application& application, const std::function<void()>& gesture)
{
    QSignalSpy shown(application.window(), &QQuickWindow::frameSwapped);
    QElapsedTimer timer;
    timer.start();
    gesture();
    application.window()->update();
    [&] { QVERIFY(shown.wait(60000)); }();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

} // namespace bw::testing
