-- The statement that every move runs, as a function so that each connection plans it only once.
-- Gives the index of each step that was written.
create function append_moves(steps json, skip_held boolean) returns setof integer
language plpgsql set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
begin
  return query
  with step as (
    select * from json_to_recordset(steps)
      as step (index integer, id uuid, before integer, after integer, words text)
  ), free as (
    select id from games where skip_held and id = any(array(select id from step))
    for no key update skip locked
  )
  update games set moves = moves || step.words, version = step.after
  from step
  where games.id = step.id and games.version = step.before
    and games.id = any(case when skip_held then array(table free) else array(select id from step) end)
  returning step.index;
end $$;
