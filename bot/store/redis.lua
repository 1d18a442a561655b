#!lua
-- The Redis store's atomic calls. ARGV holds a call's name, then its arguments as JSON.
--
--   awas:record:KEY  hash {value, owner}    awas:owner:OWNER  an outermost owner's keys, by expiry
--   awas:lane:LANE   list of "QUEUED BODY"  awas:lanes        lanes, by their first QUEUED
--   awas:lease:LANE  hash {token, tries}    awas:held:LANE    exists while the lane is held
--   awas:counts      hash of totals
--   awas:erased      exists from an erasure until the append-only file is next rewritten
--
-- The first line has Redis refuse a call up front when it is full, never halfway through.

local LATEST_KEPT = 300
local call, none = redis.call, cjson.null
local clock = call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)

local function ms(seconds) return math.max(1, math.ceil(seconds * 1000)) end

local function index_of(owner) return 'awas:owner:' .. string.match(owner, '^[^/]*') end

local function write(key, value, lifetime, owner)
  local record, index = 'awas:record:' .. key, index_of(owner)
  call('DEL', record)
  if value == none then return call('ZREM', index, key) end
  call('HSET', record, 'value', value, 'owner', owner)
  if lifetime ~= none then call('PEXPIRE', record, ms(lifetime)) end
  if owner == '' then return end
  call('ZADD', index, lifetime == none and 'inf' or now + ms(lifetime), key)
  call('ZREMRANGEBYSCORE', index, 0, now)
  local last = call('ZRANGE', index, -1, -1, 'WITHSCORES')[2]
  if last == 'inf' then call('PERSIST', index) else call('PEXPIREAT', index, last) end
end

local function erase(owner)
  for _, key in ipairs(call('ZRANGE', index_of(owner), 0, -1)) do
    local its = call('HGET', 'awas:record:' .. key, 'owner')
    if not its or string.sub(its .. '/', 1, #owner + 1) == owner .. '/' then
      write(key, none, none, owner)
    end
  end
  call('SET', 'awas:erased', 1)
end

local function remove_lane(lane)
  call('ZREM', 'awas:lanes', lane)
  call('DEL', 'awas:lane:' .. lane, 'awas:lease:' .. lane, 'awas:held:' .. lane)
end

local function apply(change)
  for _, owner in ipairs(change.erase) do erase(owner) end
  for _, record in ipairs(change.records) do write(unpack(record)) end
  for _, lane in ipairs(change.emptied_lanes) do remove_lane(lane) end
  for _, job in ipairs(change.jobs) do
    call('RPUSH', 'awas:lane:' .. job[1], now .. ' ' .. job[2])
    call('ZADD', 'awas:lanes', 'NX', now, job[1])
  end
  for name, amount in pairs(change.counts) do call('HINCRBY', 'awas:counts', name, amount) end
  for _, record in ipairs(change.latest) do
    local place = call('HINCRBY', 'awas:counts', record[1], 1) % LATEST_KEPT
    write(record[1] .. ':' .. place, unpack(record, 2))
  end
end

local function first_job(lane)
  return string.match(call('LINDEX', 'awas:lane:' .. lane, 0) or '', '^(%d+) (.*)$')
end

local function is_holder(lane, token)
  return call('HGET', 'awas:lease:' .. lane, 'token') == token
end

local calls = {}

function calls.commit(change, once)
  for _, key in ipairs(change.unless) do
    if call('EXISTS', 'awas:record:' .. key) == 1 then return 0 end
  end
  if once ~= none then
    if call('EXISTS', 'awas:record:' .. once[1]) == 1 then return 0 end
    write(unpack(once))
  end
  apply(change)
  return 1
end

function calls.add(key, amount, lifetime)
  local total = call('HINCRBY', 'awas:record:' .. key, 'value', amount)
  call('PEXPIRE', 'awas:record:' .. key, ms(lifetime), 'NX')
  return total
end

function calls.lease(key, holder, lifetime)
  if (call('HGET', 'awas:record:' .. key, 'value') or holder) ~= holder then return 0 end
  write(key, lifetime > 0 and holder or none, lifetime, '')
  return 1
end

function calls.take(lane, token, seconds)
  local _, body = first_job(lane)
  if not body or not call('SET', 'awas:held:' .. lane, 1, 'NX', 'PX', ms(seconds)) then return end
  call('HSET', 'awas:lease:' .. lane, 'token', token)
  return {body, call('HINCRBY', 'awas:lease:' .. lane, 'tries', 1)}
end

function calls.hold(lane, token, seconds, refund)
  if not is_holder(lane, token) then return 0 end
  call('SET', 'awas:held:' .. lane, 1, 'PX', ms(seconds))
  if seconds == 0 then call('DEL', 'awas:held:' .. lane) end
  if refund then call('HINCRBY', 'awas:lease:' .. lane, 'tries', -1) end
  return 1
end

function calls.finish(lane, token, change, replacement)
  if not is_holder(lane, token) then return end
  apply(change)
  if replacement == none then
    call('LPOP', 'awas:lane:' .. lane)
  else
    call('LSET', 'awas:lane:' .. lane, 0, first_job(lane) .. ' ' .. replacement)
  end
  local queued, body = first_job(lane)
  if not body then return remove_lane(lane) end
  call('ZADD', 'awas:lanes', queued, lane)
  call('HSET', 'awas:lease:' .. lane, 'tries', 1)
  return {body, 1}
end

return calls[ARGV[1]](unpack(cjson.decode(ARGV[2])))
