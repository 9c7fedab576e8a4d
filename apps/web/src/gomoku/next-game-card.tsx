import {
  type Colour,
  MAX_SIZE,
  MIN_SIZE,
  OPENING_RULES,
  RULES,
  type Rule,
} from "@queenstone/core/gomoku";
import { CASUAL_LEVEL } from "@queenstone/play/game-state";
import {
  hasLevels,
  levelOf,
  MAX_LEVEL,
  namesOf,
  PLAYERS,
  type PlayerConfig,
} from "@queenstone/play/players";
import { type GameSettings, isBlank } from "@queenstone/play/study";
import type { JSX } from "preact";
import { Button } from "../controls/button.js";
import { range, Segments, Select } from "../controls/choices.js";
import { Card, Field } from "../controls/layout.js";
import { view } from "../page-state.js";
import { text } from "../preferences.js";
import { changeNextGame, isPossible, nextGame, withOpeningRule } from "./next-game.js";
import { Disc } from "./status.js";
import { attempt, controller, refreshBlankGame, startNewGame, studyState } from "./study.js";

const COMMON_SIZES = [10, 15, 19, 20];
const OTHER_SIZES = range(MIN_SIZE, MAX_SIZE).filter((size) => !COMMON_SIZES.includes(size));
/** People first, and then the strongest. */
const PLAYER_ORDER = [PLAYERS[0]!, ...PLAYERS.slice(1).reverse()];

function change(settings: Partial<GameSettings>): void {
  changeNextGame(settings);
  refreshBlankGame();
}

export function NextGameCard(): JSX.Element {
  const t = text.value;
  const settings = nextGame.value;
  const { size, rule, openingRule, players } = settings;
  const { study, game } = studyState.value;
  const [playing, blank] = [view.value === "play", isBlank(study)];
  const sizes = { value: size, onChange: (chosen: number): void => change({ size: chosen }) };
  const canTakeOver =
    game?.status === "playing" &&
    !study.tree.details.result &&
    !game.opening &&
    JSON.stringify(namesOf(players)) !== JSON.stringify(namesOf(game.players));
  return (
    <Card
      title={blank ? t.game : t.nextGame}
      tools={
        !blank && (
          <Button icon="plus" label={playing ? t.startIt : t.newGame} onClick={startNewGame} />
        )
      }
    >
      {playing &&
        (["black", "white"] as const).map((colour) => <PlayerField key={colour} colour={colour} />)}
      {playing && !blank && canTakeOver && (
        <Button
          label={t.takeOver}
          onClick={() => attempt(() => controller.playFromHere(players))}
        />
      )}
      <Field caption={t.size}>
        <Segments label={t.size} options={COMMON_SIZES} {...sizes} />
        <Select label={t.otherSize} placeholder={t.other} options={OTHER_SIZES} {...sizes} />
      </Field>
      <RuleField value={rule} onChange={(chosen) => change({ rule: chosen })} />
      <p class="note">{t.ruleNotes[rule]}</p>
      {playing && (
        <Field caption={t.openingRule}>
          <Select
            label={t.openingRule}
            value={openingRule}
            options={OPENING_RULES.filter((each) => isPossible({ ...settings, openingRule: each }))}
            name={(each) => t.openingRules[each]}
            onChange={(chosen) => change(withOpeningRule(chosen))}
          />
        </Field>
      )}
      {playing && openingRule !== "free" && <p class="note">{t.openingNotes[openingRule]}</p>}
    </Card>
  );
}

export function RuleField(props: { value: Rule; onChange: (rule: Rule) => void }): JSX.Element {
  const t = text.value;
  return (
    <Field caption={t.rule}>
      <Select label={t.rule} options={RULES} name={(rule) => t.rules[rule]} {...props} />
    </Field>
  );
}

function PlayerField({ colour }: { colour: Colour }): JSX.Element {
  const t = text.value;
  const { players } = nextGame.value;
  const player = players[colour];
  const level = levelOf(player);
  const strength =
    player.name === "human" || player.name === "engine" ? undefined : t.strengths[player.name];
  /** A level carries over to the next player. */
  function choose({
    name = player.name,
    level: chosen = level ?? CASUAL_LEVEL,
  }: Partial<PlayerConfig>): void {
    change({
      players: { ...players, [colour]: { name, level: hasLevels(name) ? chosen : undefined } },
    });
  }
  return (
    <>
      <Field
        caption={
          <>
            <Disc colour={colour} />
            {t.colours[colour]}
          </>
        }
      >
        <Select
          label={t.colours[colour]}
          value={player.name}
          options={PLAYER_ORDER}
          name={(name) => t.players[name]}
          onChange={(name) => choose({ name })}
        />
        {level !== undefined && (
          <Select
            label={t.levelOf(t.colours[colour])}
            value={level}
            options={range(1, MAX_LEVEL)}
            name={t.level}
            onChange={(chosen) => choose({ level: chosen })}
          />
        )}
      </Field>
      {strength && <p class="note">{strength}</p>}
    </>
  );
}
