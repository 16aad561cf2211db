CREATE EXTENSION pg_trgm;
CREATE EXTENSION pg_prewarm;

-- Text is folded beforehand, `card` is the rank of the name, and `printing` the order of preference.
-- A column ending in 2 holds the other face's value, if it differs.
CREATE TABLE cards (
  card int NOT NULL,
  regular bool NOT NULL,
  colors smallint NOT NULL,
  identity smallint NOT NULL,
  main_types smallint NOT NULL,
  mv int NOT NULL,
  formats bigint NOT NULL,
  traits int NOT NULL,
  shown_released int NOT NULL,
  shown_id uuid NOT NULL,
  oracle_id uuid NOT NULL,
  colors2 smallint,
  power int,
  toughness int,
  power2 int,
  toughness2 int,
  edhrec int,
  names text NOT NULL,
  name text NOT NULL,
  rules text NOT NULL,
  full_rules text NOT NULL,
  types text[] NOT NULL,
  literal_names text NOT NULL,
  plain_names text NOT NULL,
  type_line text NOT NULL,
  tilded_rules text NOT NULL,
  tilded_full_rules text NOT NULL,
  whole_names text[] NOT NULL,
  cost int[] NOT NULL
) WITH (toast_tuple_target = 8160);

-- Without the translations, which no query here can find.
CREATE TABLE printings (
  printing int NOT NULL,
  card int NOT NULL,
  ordinary bool NOT NULL,
  rarity smallint NOT NULL,
  released int NOT NULL,
  marks int NOT NULL,
  id uuid NOT NULL,
  eur int,
  set_code text NOT NULL,
  artist text NOT NULL
);
