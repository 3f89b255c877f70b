// Usage: extract-strings SOURCE_FOLDER MARKED.cpp MESSAGES.txt
// Writes the English that has no tr() around it as C++ for lupdate, and lists the messages for the editor to match.

#include "app/extract/message_sources.h"
#include "app/extract/source_messages.h"
#include "app/extract/table_strings.h"
#include "engine/content/fields/kind.h"

#include <QDirIterator>
#include <QSaveFile>

#include <iostream>

namespace bw::extract {
namespace {

QString textOfFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s could not be read.", qPrintable(path));
    return QString::fromUtf8(file.readAll());
}

bool writeLines(const QString& path, const QStringList& lines)
{
    QSaveFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write((lines.join(u'\n') + u'\n').toUtf8()) >= 0 && file.commit();
}

QStringList filesWithMessages(const QDir& root)
{
    QStringList files;
    for (const QString& source : messageSources()) {
        if (!QFileInfo(root.filePath(source)).isDir())
            files << source;
        for (QDirIterator found(root.filePath(source), {"*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext();)
            files << root.relativeFilePath(found.next());
    }
    for (const QString& path : pathsWithoutMessages())
        files.removeIf([&path](const QString& file) { return file.startsWith(path); });
    files.sort();
    return files;
}

QString marked(const QString& context, QString text, const QString& note, const QString& macro = "QT_TRANSLATE_NOOP")
{
    text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
    return QStringLiteral("//: %1\n%2(\"%3\", \"%4\");").arg(note, macro, context, text);
}

bool writeStrings(const QDir& root, const QString& markedPath, const QString& messagesPath)
{
    QStringList code;
    for (const TableString& each : tableStrings())
        code << marked("Fields", each.text, each.use);
    for (const QString& sentence : sentencesIn(textOfFile(root.filePath("engine/content/summary.cpp"))))
        code << marked("Fields", sentence, "sentence");
    for (const content::KindInfo& kind : content::kinds())
        code << marked("Counts", "%n " + QString::fromStdString(std::string(kind.plural)).toLower(), "records",
                       "QT_TRANSLATE_N_NOOP");

    const QStringList pieces = piecesOfMessages();
    QStringList messages;
    const auto add = [&](const QStringList& found, const QString& note) {
        for (const QString& message : found) {
            if (!messages.contains(message) && !pieces.contains(message)) {
                messages << message;
                code << marked("Messages", message, note);
            }
        }
    };
    for (const QString& file : filesWithMessages(root))
        add(messagesIn(textOfFile(root.filePath(file))), file);
    add(gluedMessages(), "reports and explanations");
    messages.sort();
    return writeLines(markedPath, code) && writeLines(messagesPath, messages);
}

} // namespace
} // namespace bw::extract

int main(int argc, char** argv)
{
    if (argc != 4) {
        std::cerr << "Usage: extract-strings SOURCE_FOLDER MARKED.cpp MESSAGES.txt\n";
        return 2;
    }
    if (bw::extract::writeStrings(QDir(QFile::decodeName(argv[1])), QFile::decodeName(argv[2]),
                                  QFile::decodeName(argv[3])))
        return 0;
    std::cerr << "The strings could not be written.\n";
    return 1;
}
