"""Chooses a body for a monster from a file, by what its name, its powers and its story call it."""

import re
from collections import Counter

from webapp.core.document import M, Monster
from webapp.core.looks import Body
from webapp.core.words import unaccented
from webapp.games.registry import game_of
from webapp.i18n import speaking
from webapp.i18n.languages import ENGLISH

# fmt: off
_WORDS = {
    Body.LIZARD: "lizard saur dino dinosaur rex zilla reptile dragon drake croc crocodile gator "
                 "alligator iguana gecko newt raptor salamander",
    Body.BEAST: "beast wolf dog hound cat tiger lion bear boar bull rhino tusk tusks triceratops "
                "rat mole pig goat horse cow fluff fur furry paw paws mammoth behemoth",
    Body.APE: "ape gorilla monkey kong yeti chimp baboon sasquatch bigfoot",
    Body.INSECT: "insect mantis bug beetle ant wasp bee hornet locust cricket roach flea",
    Body.WINGED: "bird bat ptero pterosaur pterodactyl eagle hawk crow owl vulture chicken "
                 "phoenix wyvern beak feather feathers flying",
    Body.SERPENT: "serpent snake cobra python viper anaconda worm eel hydra coil coils",
    Body.TENTACLED: "tentacle tentacled horror eldritch jellyfish",
    Body.BLOB: "blob slime ooze goo goop gloop jelly sludge pudding gunk amoeba",
    Body.SHELLED: "turtle tortoise terrapin armadillo shell",
    Body.ROBOT: "robot robo mech mecha bot android cyborg droid machine clockwork tron rocket",
    Body.GIANT: "giant ogre troll cyclops colossus goblin orc zombie",
    Body.ROCK: "rock stone golem boulder granite pebble crag lava magma volcano mountain crystal",
    Body.SNAIL: "snail slug leech escargot whelk shell trail slime",
    Body.MOTH: "moth butterfly flutter caterpillar",
    Body.CENTIPEDE: "centipede millipede pede",
    Body.SQUID: "squid kraken octo octopus cuttlefish ink tentacle",
    Body.TRIPOD: "tripod martian saucer ufo",
    Body.SPIDER: "spider tarantula arachnid web webs",
    Body.CRAB: "crab lobster scorpion shrimp prawn pincer pincers",
    Body.PLANT: "plant tree vine vines weed flower cactus fungus mushroom thorn moss cabbage",
}
# These have no accents, and count only as whole words: a Flora is no "flor".
_SPANISH = {
    Body.LIZARD: "lagarto lagartija dinosaurio reptil cocodrilo caiman salamandra",
    Body.BEAST: "bestia lobo perro gato tigre leon oso jabali toro rinoceronte rata cerdo mamut",
    Body.APE: "simio gorila chimpance",
    Body.INSECT: "insecto bicho escarabajo hormiga avispa abeja grillo cucaracha pulga",
    Body.WINGED: "pajaro murcielago aguila halcon cuervo buho buitre gallina pollo fenix",
    Body.SERPENT: "serpiente culebra vibora gusano lombriz anguila hidra",
    Body.TENTACLED: "tentaculo",
    Body.BLOB: "baba moco gelatina ameba",
    Body.SHELLED: "tortuga caparazon",
    Body.ROBOT: "androide maquina cohete",
    Body.GIANT: "ogro trol ciclope coloso zombi",
    Body.ROCK: "roca piedra volcan cristal",
    Body.SNAIL: "caracol babosa sanguijuela",
    Body.MOTH: "polilla mariposa oruga",
    Body.CENTIPEDE: "ciempies milpies",
    Body.SQUID: "calamar pulpo",
    Body.TRIPOD: "tripode marciano platillo ovni",
    Body.SPIDER: "arana telarana",
    Body.CRAB: "cangrejo langosta escorpion alacran camaron",
    Body.PLANT: "planta arbol enredadera flor hongo",
}
# fmt: on
_IN_ENGLISH = {
    word: _WORDS[body].split()[0] for body, words in _SPANISH.items() for word in words.split()
}
_BODIES_BY_WORD = [(word, body) for body, words in _WORDS.items() for word in words.split()]
# How much a word counts, by where it stands.
_IN_NAME, _BY_THE_GAME, _IN_ABILITIES, _IN_STORY = 8, 5, 2, 1
_SHORTEST_STEM = 4  # letters. "Slugmaw" is a slug, but "Tyrant" is no ant.
_STORY_READ = 2_000  # characters


def with_fitting_body(monster: M) -> M:
    """Return a monster with the body that its words suggest, if it has no picture or body yet."""
    if monster.picture or monster.looks.body or not (body := body_for(monster)):
        return monster
    return monster.changed(looks=monster.looks.changed(body=body))


def body_for(monster: Monster) -> Body | None:
    """Return the body that suits a monster's words best, or None if they suggest none."""
    game = game_of(monster)
    likely = game.features(monster).likely_body
    if likely is Body.CASTAWAY:  # a person called Rocky is still a person
        return None
    with speaking(ENGLISH):
        name, abilities = _words_in(monster.name), _words_in(" ".join(game.keywords(monster)))
    name.sort(key=lambda word: word != "giant")  # a "Leech, Giant" is a giant leech
    story = _words_in(f"{getattr(monster, 'history', '')} {monster.notes}"[:_STORY_READ])
    votes = Counter[Body]()
    for place, part in enumerate(name):
        if stems := [(word, body) for word, body in _BODIES_BY_WORD if _is_in(word, part)]:
            longest = max(len(word) for word, _ in stems)  # a Rocket is no rock
            for body in (body for word, body in stems if len(word) == longest):
                votes[body] = _IN_NAME + (place == len(name) - 1)  # a Rock Lobster is a lobster
    for word, body in _BODIES_BY_WORD:
        forms = {word, f"{word}s"}
        votes[body] += _IN_ABILITIES * bool(forms & {*abilities}) + _IN_STORY * bool(
            forms & {*story}
        )
    if likely:
        votes[likely] += _BY_THE_GAME
    ((body, count),) = votes.most_common(1)
    return body if count and body is not likely else None


def _is_in(word: str, part: str) -> bool:
    is_stem = len(word) >= _SHORTEST_STEM and (part.startswith(word) or part.endswith(word))
    return is_stem or word == part


def _words_in(text: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+", unaccented(text.casefold()))
    return [_IN_ENGLISH.get(word, word) for word in words]
