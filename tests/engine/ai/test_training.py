import random
from importlib.resources import files

from engine.ai.network import SIZE, UNITS, Network, chance, network_for
from engine.ai.prospects import prospects
from engine.ai.rollout import Rollout
from engine.ai.signs import ANY, QUIET, Signs
from engine.street import Rules, deal
from engine.street.links import each
from tests.bench import train_ai, tune_ai


def rating(network, inputs):
    rows = [row for group in network.rows.values() for row in group]
    return network.log_odds(sum(rows[on] for on in inputs))


def test_the_trainer_records_the_inputs_by_which_hard_rates_a_turn():
    recording = train_ai.RecordingNetwork(files("engine.ai").joinpath("duel.weights").read_bytes())
    position = Rollout(deal("inputs", 2, 0, Rules())[0]), Signs([QUIET] * 2, [ANY] * 2, [0] * 2), 100
    rated = prospects(*position, recording)
    assert len(rated) > 1
    assert rated == prospects(*position)
    assert [rating(network_for(2), each(inputs)) for inputs, _ in recording.rated] == [odds for odds, _ in rated]


def test_learning_from_a_round_brings_the_ratings_nearer_to_their_targets():
    def error():
        network = Network(learner.stored())
        return sum((chance(rating(network, inputs)) - target) ** 2 for inputs, target in examples)

    rng = random.Random(1)
    learner = train_ai.Learner(rng)
    examples = train_ai.play_round(rng, train_ai.RecordingNetwork(learner.stored()), Rules(), 2)
    before = error()
    for _ in range(4):
        learner.learn(examples, rate=1e-3)
    assert error() < 0.9 * before


def test_a_short_training_run_gives_a_whole_file_of_weights():
    assert len(train_ai.train(4, turns=40, batch=20)) == 2 * SIZE * UNITS


def test_a_short_tuning_run_moves_mediums_numbers(monkeypatch):
    monkeypatch.setattr(tune_ai, "PAIRS", 2)
    monkeypatch.setattr(tune_ai, "ROUNDS_A_TRIAL", 6)
    assert tune_ai.tune_style(2, generations=1) != tune_ai.tune_style(2, generations=0)
