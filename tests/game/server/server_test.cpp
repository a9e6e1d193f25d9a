// The local server and the `play` command. Every request goes to a server that the test started.
#include "game/server/server.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <httplib.h>

#include <csignal>
#include <filesystem>
#include <future>
#include <nlohmann/json.hpp>
#include <thread>

#include "game/server/jobs.h"
#include "tests/support/process.h"

namespace interleave::game {
namespace {

using testing::HasSubstr;

httplib::Client client_at(int port) {
    httplib::Client client("127.0.0.1", port);
    client.set_read_timeout(std::chrono::minutes(2));
    return client;
}

using Json = nlohmann::json;

Json post_to(int port, const Json& request) {
    const httplib::Result reply = client_at(port).Post("/api", request.dump(), "application/json");
    return reply ? Json::parse(reply->body) : Json();
}

Json endless_claim(const std::string& job) {
    return {{"type", "claim"},
            {"job", job},
            {"moves", Json::array()},
            {"level", {{"text", "GLOBAL:\nlong n;\nW[3]:\nwhile (true) n++;\n"}}}};
}

class ServerTest : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(server.bind(0));
        running =
            std::jthread([this](const std::stop_token& stop) { server.run([&] { return stop.stop_requested(); }); });
    }
    [[nodiscard]] Json post(const Json& request) const { return post_to(server.port(), request); }
    [[nodiscard]] int status_of(const httplib::Headers& headers, const char* type = "application/json") const {
        const httplib::Result reply = client_at(server.port()).Post("/api", headers, R"({"type": "stamp"})", type);
        return reply ? reply->status : 0;
    }

    static constexpr std::array<EmbeddedFile, 2> page{{{"app.js", "run()"}, {"index.html", "<!doctype html>"}}};
    ProgressStore progress;
    Game game{progress};
    Server server{game, page, {.workers = 1}};
    std::jthread running;
};

TEST_F(ServerTest, ServesThePageAndNothingElse) {
    httplib::Client client = client_at(server.port());
    EXPECT_EQ(client.Get("/")->body, "<!doctype html>");
    const httplib::Result script = client.Get("/app.js");
    EXPECT_THAT(script->get_header_value("Content-Type"), HasSubstr("text/javascript"));
    EXPECT_THAT(script->get_header_value("Content-Security-Policy"), HasSubstr("default-src 'self'"));
    for (const char* path : {"/api", "/../index.html", "/campaign.json"})
        EXPECT_EQ(client.Get(path)->status, 404) << path;
    EXPECT_EQ(post({{"type", "menu"}})["title"], "Parallel Programming Simulator");
}

TEST_F(ServerTest, RefusesAForeignHostOrOrigin) {
    const std::string port = std::to_string(server.port());
    EXPECT_EQ(status_of({{"Origin", "http://127.0.0.1:" + port}}), 200);
    EXPECT_EQ(status_of({{"Host", "localhost:" + port}, {"Origin", "http://localhost:" + port}}), 200);
    for (const char* origin : {"http://game.invalid", "null", "http://127.0.0.1:1"})
        EXPECT_EQ(status_of({{"Origin", origin}}), 403) << origin;
    for (const std::string host : {"game.invalid", "localhost.game.invalid", "localhost:x.invalid"}) {
        EXPECT_EQ(status_of({{"Host", host}, {"Origin", "http://" + host}}), 403) << host;
        EXPECT_EQ(client_at(server.port()).Get("/", {{"Host", host}})->status, 403) << host;
    }
    EXPECT_EQ(status_of({}, "text/plain"), 415);
}

TEST_F(ServerTest, RefusesAnOversizedOrBrokenRequestAndGoesOn) {
    httplib::Client client = client_at(server.port());
    const httplib::Result large =
        client.Post("/api", std::string(Server::most_request_bytes + 1, ' '), "application/json");
    EXPECT_EQ(large->status, 413);
    EXPECT_THAT(large->body, HasSubstr("10 MiB"));
    EXPECT_THAT(client.Post("/api", "{\"type", "application/json")->body, HasSubstr("bad-request"));
    EXPECT_EQ(status_of({}), 200);
}

TEST_F(ServerTest, ASearchCanBeCancelledAndHoldsUpNoMove) {
    auto search = std::async(std::launch::async, [&] { return post(endless_claim("long")); });
    EXPECT_EQ(post({{"type", "position"}, {"level", {{"id", "1-advancing"}}}, {"moves", {"0"}}})["outcome"], "open");
    EXPECT_EQ(post({{"type", "cancel"}, {"job", "long"}}), Json::object());
    EXPECT_EQ(search.get()["error"]["kind"], "cancelled");
}

TEST_F(ServerTest, TwoGamesNeverShareAPort) {
    Server second(game, page, {});
    EXPECT_FALSE(second.bind(server.port()));
}

TEST(Jobs, ShareTheMemoryAndTakeTurns) {
    Jobs jobs({.max_memory = 1000});
    std::atomic<int> running = 0;
    std::atomic<int> done = 0;
    const auto work = [&](const SearchOptions& options) {
        EXPECT_LE(++running, Jobs::most_running);
        EXPECT_EQ(options.max_memory, 1000 / Jobs::most_running);
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        --running;
        ++done;
    };
    jobs.cancel("job 3");
    {
        std::array<std::jthread, 6> callers;
        for (std::size_t i = 0; i < callers.size(); ++i)
            callers.at(i) = std::jthread([&, i] { jobs.run("job " + std::to_string(i), work); });
    }
    EXPECT_EQ(done, 5);
}

class PlayCommand : public testing::Test {
protected:
    test::Process& start(std::vector<std::string> words) {
        words.insert(words.begin(), {test::interleave_path(), "play", "--port", "0"});
        test::Process& game = process.emplace(
            words, test::RunOptions{.environment = {"XDG_DATA_HOME=" + folder.path(), "PATH=" + folder.path()}});
        EXPECT_TRUE(game.wait_for_output("Ctrl-C"));
        EXPECT_THAT(game.out(), testing::MatchesRegex("http://127.0.0.1:[0-9]+/\n"));
        port = std::stoi(game.out().substr(game.out().rfind(':') + 1));
        return game;
    }

    test::TempFolder folder;
    std::optional<test::Process> process;
    int port = 0;
};

TEST_F(PlayCommand, PlaysAFileSavesTheWinAndQuits) {
    test::Process& game = start({"--no-open", folder.write("mine.level", "ONE:\nfailure;\n")});
    const Json id = post_to(port, {{"type", "menu"}})["start"];
    EXPECT_EQ(post_to(port, {{"type", "position"}, {"level", {{"id", id}}}, {"moves", {"0"}}})["outcome"], "won");
    EXPECT_THAT(folder.read("interleave/progress.json"), HasSubstr("own/mine"));
    const std::jthread search([&] { post_to(port, endless_claim("")); });
    EXPECT_EQ(post_to(port, {{"type", "quit"}}), Json::object());
    EXPECT_EQ(game.wait().exit_code, 0);
}

TEST_F(PlayCommand, HandsItsAddressToTheBrowserAndEndsOnCtrlC) {
    const std::string opener = folder.write("xdg-open", "#!/bin/sh\necho \"$1\" > \"$0.asked\"\nexit 3\n");
    std::filesystem::permissions(opener, std::filesystem::perms::owner_all);
    test::Process& game = start({});
    EXPECT_TRUE(game.wait_for_output("no browser could be opened"));
    EXPECT_EQ(folder.read("xdg-open.asked"), game.out());
    game.signal(SIGINT);
    EXPECT_EQ(game.wait().exit_code, 0);
}

TEST_F(PlayCommand, SaysWhyItCannotStart) {
    start({"--no-open"});
    const test::RunResult taken = test::run_interleave({"play", "--no-open", "--port", std::to_string(port)});
    EXPECT_EQ(taken.exit_code, 2);
    EXPECT_THAT(taken.err, HasSubstr("--port"));
    const test::RunResult missing = test::run_interleave({"play", "--no-open", "--port", "0", "nowhere.level"});
    EXPECT_EQ(missing.exit_code, 2);
    EXPECT_THAT(missing.err, HasSubstr("nowhere.level"));
}

}  // namespace
}  // namespace interleave::game
